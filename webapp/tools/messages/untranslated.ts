import type { NodePath, PluginObj } from "@babel/core";
import { expand } from "./source.ts";

const wordedProps = /^(aria-label|title|alt|label|placeholder|hint|action)$/;
/** Two words, the first with a capital, or one such word with a sentence's last mark. */
const sentence = /^\p{Lu}[\p{Ll}’]+( [\p{Ll}§]|[.!?…]$)/u;

/**
 * Finds, by line, text that was not marked for translation, and messages that are worded as their module loads.
 * It knows JSX and what looks like a sentence, so a lone word in a variable gets past it.
 */
export async function wordingFaults(code: string, path: string): Promise<string[]> {
  const faults: string[] = [];
  const report = (at: NodePath, fault: string) =>
    faults.push(`${at.find(({ node }) => !!node.loc)?.node.loc?.start.line}: ${fault}`);

  function check(at: NodePath, text: string) {
    if (!/\p{L}{2}/u.test(text) || text.trim() === "Parlor" || isForDevelopers(at)) return;
    if (isShown(at) || sentence.test(text)) report(at, `"${text.trim()}" is not marked for translation`);
  }

  // By the end of the program, the macros have taken their text away.
  const finder: PluginObj = {
    visitor: {
      Program: {
        exit: (program) =>
          program.traverse({
            JSXText: (at) => check(at, at.node.value),
            StringLiteral: (at) => check(at, at.node.value),
            TemplateLiteral: (at) => check(at, at.node.quasis.map(({ value }) => value.raw).join("§")),
            MemberExpression(at) {
              if (at.matchesPattern("_i18n._") && !at.getFunctionParent()) report(at, "word this inside a function");
            },
          }),
      },
    },
  };
  await expand(code, path, "id-only", finder);
  return faults;
}

function isShown(at: NodePath): boolean {
  const { parentPath: parent } = at;
  if (parent?.isJSXAttribute()) return wordedProps.test(String(parent.node.name.name));
  if (parent?.isJSXElement() || parent?.isJSXFragment()) return true;
  const passesOn =
    parent?.isJSXExpressionContainer() || parent?.isConditionalExpression() || parent?.isLogicalExpression();
  return parent && passesOn ? isShown(parent) : false;
}

function isForDevelopers({ parentPath: parent }: NodePath): boolean {
  return parent?.isNewExpression() === true && parent.get("callee").isIdentifier({ name: "Error" });
}
