import { t } from "@lingui/core/macro";
import { CombinedError } from "urql";
import { Refusal } from "../../../api/errors.ts";

/** The server's limit. A file that is far over it is not worth reading, or sending. */
export const maxKilobytes = 48;

export function checkSize({ size }: Blob) {
  if (size > maxKilobytes * 1024)
    throw new Refusal(t`That is too large. A GCG file can be at most ${maxKilobytes} KB.`);
}

/** A file is UTF-8 if it can be, and otherwise Latin-1, which older programs write. */
export async function textOfFile(file: Blob): Promise<string> {
  checkSize(file);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

/** The line of a text for which the server refused it. */
export function lineAtFault(text: string, error: unknown): string | undefined {
  const line = error instanceof CombinedError ? error.graphQLErrors[0]?.extensions.line : undefined;
  return typeof line === "number" ? text.split(/\r\n?|\n/)[line - 1] : undefined;
}
