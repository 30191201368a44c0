import { i18n } from "@lingui/core";
import { beforeEach } from "vitest";

// Outside a build, each message carries its English text.
beforeEach(() => i18n.loadAndActivate({ locale: "en", messages: {} }));
