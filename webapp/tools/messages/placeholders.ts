import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/** What a translation must share with its message: the values, the cases of each `select`, and the tags. */
export function placeholdersOf(message: string): string[] {
  const tags = message.match(/<\/?\w+\/?>/g) ?? [];
  return [...new Set([...valuesIn(compileMessageOrThrow(message)), ...tags])].sort();
}

function valuesIn(tokens: CompiledMessage): string[] {
  return tokens.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, type, format] = token;
    const cases = Object.entries(format ?? {}).filter(([, body]) => Array.isArray(body));
    const keys = cases.map(([key]) => key);
    if (keys.length > 0 && !keys.includes("other")) throw new Error(`{${name}} has no "other" case`);
    // Each language has its own plural forms, and may need them where English does not.
    const needed = type === "select" ? keys : [];
    return [
      `{${name}}`,
      ...needed.map((key) => `{${name}: ${key}}`),
      ...cases.flatMap(([, body]) => valuesIn(body as CompiledMessage)),
    ];
  });
}

/** What is wrong with a translation, if anything is. */
export function faultIn(translation: string, message: string): string | undefined {
  if (!translation) return "is not translated";
  try {
    const [found, wanted] = [translation, message].map((text) => placeholdersOf(text).join(" ") || "no placeholder");
    return found === wanted ? undefined : `needs ${wanted}, and has ${found}`;
  } catch (error) {
    return `is malformed: ${error instanceof Error ? error.message : error}`;
  }
}
