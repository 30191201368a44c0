import { i18n } from "@lingui/core";
import { readTranslations } from "../../tools/messages/catalogs.ts";
import { readRefusals } from "../../tools/messages/refusals.ts";
import type { Language } from "../language.ts";

/** Words the rest of this test in another language. */
export async function speak(code: Language) {
  const messages = Object.fromEntries([...(await readTranslations(code)), ...readRefusals(code)]);
  i18n.loadAndActivate({ locale: code, messages });
}
