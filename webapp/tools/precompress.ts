import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

// Only the playground has larger files. A second copy of those would add a megabyte to the binary.
const brotliLimitBytes = 300_000;

/** Replaces each hashed text file with its gzip and Brotli forms, which the server sends as they are. */
export function precompress(): Plugin {
  return {
    name: "parlor:precompress",
    apply: "build",
    async writeBundle({ dir = "." }) {
      const assets = join(dir, "assets");
      const names = (await readdir(assets, { recursive: true })).filter((name) => /\.(js|json|css|ttf)$/.test(name));
      await Promise.all(names.map((name) => compress(join(assets, name))));
    },
  };
}

async function compress(path: string) {
  const content = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  if (content.length < brotliLimitBytes) await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
  await rm(path);
}
