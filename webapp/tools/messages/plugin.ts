import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type * as Babel from "@babel/core";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { normalizePath, type Plugin } from "vite";
import { languageCodes } from "../../src/language.ts";
import { catalogFolder, readTranslations } from "./catalogs.ts";
import { readRefusals, refusalFiles } from "./refusals.ts";
import { expand, hasMacros, isWorded, type Message, messagesIn, sourceFolder } from "./source.ts";

const entry = "main.tsx";

/**
 * Expands Lingui's macros and serves the messages, compiled, in packs: for each language, one for the first load
 * and one for each module that is fetched with `import()`. One more has the server's refusals. In development,
 * the first pack holds all the rest.
 */
export function messages(): Plugin {
  const used = new Map<string, Message[]>();
  const lazyModules = new Set<string>();
  let folder: string | undefined;

  return {
    name: "parlor:messages",
    enforce: "pre",

    config(_, { command }) {
      if (command === "build") folder = `assets/messages-${fingerprint()}`;
      return { define: { MESSAGES_FOLDER: JSON.stringify(folder ?? "messages") } };
    },

    configureServer({ middlewares }) {
      for (const code of languageCodes) {
        middlewares.use(`/messages/main.${code}.json`, (_, reply, fail) => {
          readTranslations(code).then((all) => reply.end(JSON.stringify(Object.fromEntries(all))), fail);
        });
        middlewares.use(`/messages/refusals.${code}.json`, (_, reply) => reply.end(refusalsPack(code)));
      }
    },

    transform: {
      filter: { id: `${normalizePath(sourceFolder)}/**` },
      async handler(code, id) {
        const path = relative(sourceFolder, id);
        if (!isWorded(path)) return;
        if (!folder) return hasMacros(code) ? expand(code, path, "all") : undefined;
        if (!hasMacros(code) && !code.includes("import(")) return;
        used.set(id, await messagesIn(code, path));
        return expand(code, path, "id-only", wrapImports(path, lazyModules));
      },
    },

    async generateBundle() {
      const messagesUnder = (path: string) => {
        const modules = new Set([normalizePath(join(sourceFolder, path))]);
        for (const id of modules) for (const next of this.getModuleInfo(id)?.importedIds ?? []) modules.add(next);
        return [...modules].flatMap((id) => used.get(id) ?? []);
      };
      const first = new Set(messagesUnder(entry).map(({ id }) => id));

      for (const code of languageCodes) {
        const translations = code === "en" ? undefined : await readTranslations(code);
        for (const path of [entry, ...lazyModules]) {
          const pack = messagesUnder(path)
            .filter(({ id }) => path === entry || !first.has(id))
            .map(({ id, message }) => [id, compileMessageOrThrow(translations?.get(id) ?? message)]);
          const source = JSON.stringify(Object.fromEntries(pack));
          this.emitFile({ type: "asset", fileName: `${folder}/${packOf(path)}.${code}.json`, source });
        }
        this.emitFile({ type: "asset", fileName: `${folder}/refusals.${code}.json`, source: refusalsPack(code) });
      }
    },
  };
}

function refusalsPack(code: string): string {
  const pack = readRefusals(code).map(([reason, text]) => [reason, compileMessageOrThrow(text)]);
  return JSON.stringify(Object.fromEntries(pack));
}

function packOf(path: string): string {
  return path.replace(/\.tsx?$/, "").replace(/\W/g, "-");
}

/** Turns `import("./X.tsx")` into `withMessages(() => import("./X.tsx"), pack)`, and adds X to `found`. */
function wrapImports(path: string, found: Set<string>) {
  return ({ types, template }: typeof Babel): Babel.PluginObj => ({
    visitor: {
      Program: {
        exit(program) {
          const wrapper = program.scope.generateUidIdentifier("withMessages");
          let wrapped = false;
          program.traverse({
            ImportExpression(call) {
              const { source } = call.node;
              if (!types.isStringLiteral(source) || !/^\..*\.tsx?$/.test(source.value)) return;
              const target = join(dirname(path), source.value);
              found.add(target);
              const later = types.arrowFunctionExpression([], call.node);
              call.replaceWith(types.callExpression(wrapper, [later, types.stringLiteral(packOf(target))]));
              call.skip();
              wrapped = true;
            },
          });
          if (!wrapped) return;
          const from = JSON.stringify(normalizePath(join(sourceFolder, "messages.ts")));
          program.node.body.push(template.statement.ast(`import { withMessages as ${wrapper.name} } from ${from}`));
        },
      },
    },
  });
}

/** Changes with whatever a pack is made from, so that browsers may keep packs for ever. */
function fingerprint(): string {
  const hash = createHash("sha256").update(readFileSync(join(sourceFolder, "../../package-lock.json")));
  for (const folder of [sourceFolder, catalogFolder, join(sourceFolder, "../tools/messages")]) {
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /\.(tsx?|po)$/.test(name),
    );
    for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  }
  for (const file of refusalFiles()) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 10);
}
