import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

type Locked = Partial<Record<"dependencies" | "optionalDependencies" | "peerDependencies", Record<string, string>>>;

const read = (path: string) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));

// npm looks up a tag such as "latest" at every install, and `npm ci` fails as soon as it has moved.
test.each([".", "bench"])("the packages of %s ask for no tag that package.json does not override", (folder) => {
  const { overrides = {} } = read(`${folder}/package.json`);
  const moving = Object.entries<Locked>(read(`${folder}/package-lock.json`).packages).flatMap(([path, locked]) => {
    const asker = path.split("node_modules/").at(-1) ?? path;
    return Object.entries({ ...locked.dependencies, ...locked.optionalDependencies, ...locked.peerDependencies })
      .filter(([name, range]) => /^(?!npm:)[a-z]{2}/i.test(range) && !overrides[asker]?.[name])
      .map(([name, tag]) => `${asker} asks for ${name}@${tag}`);
  });
  expect(moving).toEqual([]);
});
