import { t } from "@lingui/core/macro";
import { language } from "../../language.ts";

/** The built-in words and phrases are English, which a player in another language needs to be told. */
export function englishNote(): string | undefined {
  return language.get() === "en" ? undefined : t`The words are in English.`;
}
