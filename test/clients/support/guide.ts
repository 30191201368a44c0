import { readFileSync } from "node:fs";
import { inRepository } from "./program.ts";

export const apiGuide = readFileSync(inRepository("docs/api.md"), "utf8");

/** The first group of each match. */
export const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, group = ""]) => group);

/** The code of each fenced block in a language. */
export const blocks = (text: string, language: string) =>
  found(text, new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"));

export const section = (heading: string) => apiGuide.split(/^## /m).find((text) => text.startsWith(heading)) ?? "";
