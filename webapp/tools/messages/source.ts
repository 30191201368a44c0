import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type PluginItem, transformAsync } from "@babel/core";
import extractor, { type ExtractedMessage } from "@lingui/babel-plugin-extract-messages";
import macros from "@lingui/babel-plugin-lingui-macro";
import { makeConfig } from "@lingui/conf";

export const sourceFolder = fileURLToPath(new URL("../../src", import.meta.url));

export type Message = ExtractedMessage & { message: string };

const linguiConfig = makeConfig({ locales: ["en"], sourceLocale: "en" });

/** Whether a path under `sourceFolder` is code that players see. The playground stays in English. */
export function isWorded(path: string): boolean {
  return /\.tsx?$/.test(path) && !/\.test\.ts$|^(playground|testing)\b/.test(path);
}

export function wordedFiles(): string[] {
  return readdirSync(sourceFolder, { recursive: true, encoding: "utf8" }).filter(isWorded).sort();
}

/** Expands Lingui's macros, and leaves types and JSX alone. With "id-only", the English text is left out. */
export async function expand(code: string, path: string, fields: "all" | "id-only", ...plugins: PluginItem[]) {
  const result = await transformAsync(code, {
    filename: join(sourceFolder, path),
    configFile: false,
    babelrc: false,
    browserslistConfigFile: false,
    sourceMaps: fields === "all",
    parserOpts: { plugins: path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"], createImportExpressions: true },
    plugins: [[macros, { linguiConfig, descriptorFields: fields }], ...plugins],
  });
  return { code: result?.code ?? code, map: result?.map };
}

export function hasMacros(code: string): boolean {
  return /"@lingui\/\w+\/macro"/.test(code);
}

export async function messagesIn(code: string, path: string): Promise<Message[]> {
  const messages: Message[] = [];
  const onMessageExtracted = (found: ExtractedMessage) => messages.push({ message: found.id, ...found });
  if (hasMacros(code)) await expand(code, path, "all", [extractor, { linguiConfig, onMessageExtracted }]);
  return messages;
}
