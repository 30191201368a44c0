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
    // Each language has its own plural forms, but all need "other".
    const needed = cases.map(([key]) => key).filter((key) => type === "select" || key === "other");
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
