import { i18n } from "@lingui/core";
import { readTranslations } from "../../tools/messages/catalogs.ts";
import type { Language } from "../language.ts";

/** Words the rest of this test in another language. */
export async function speak(code: Language) {
  i18n.loadAndActivate({ locale: code, messages: Object.fromEntries(await readTranslations(code)) });
}
