import { useState } from "react";
import { newIdempotencyKey } from "./retry.ts";

/** Gives equal inputs one key, so that asking again for something whose reply never came finds it, and makes no second. */
export function useIdempotencyKeys(): (input: object) => string {
  const [keys] = useState(() => new Map<string, string>());
  return (input) => {
    const request = JSON.stringify(input);
    const key = keys.get(request) ?? newIdempotencyKey();
    keys.set(request, key);
    return key;
  };
}
