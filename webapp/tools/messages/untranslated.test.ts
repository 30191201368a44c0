import { expect, test } from "vitest";
import { wordingFaults } from "./untranslated.ts";

const faultsIn = (code: string) => wordingFaults(`import { t } from "@lingui/core/macro";\n${code}`, "Sample.tsx");

test.each([
  "const f = () => <p>hello</p>",
  'const f = () => <p aria-label="Board" />',
  'const f = (a) => <p>{a ? t`Copy` : "Copied"}</p>',
  'const f = () => toast("Your name is changed.")',
  "const label = t`Close`",
])("%s is found", async (code) => {
  expect(await faultsIn(code)).toEqual([expect.stringMatching(/^2: /)]);
});

test("marked text, keys, classes and errors for developers pass", async () => {
  const code = `const f = (key) => {
    if (!key) throw new Error("No key given");
    return <p className="card wide" title={t\`Your turn\`}>{key === "Enter" && t\`Play word\`} ×</p>;
  }`;
  expect(await faultsIn(code)).toEqual([]);
});
