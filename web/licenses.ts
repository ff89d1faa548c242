// Vite lists the licences of the libraries in a page, but not of those in its workers.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

export const LICENSES = "licenses.md";

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `\n## ${name} - ${version} (${license})\n${file ? `\n${readFileSync(join(folder, file), "utf8").trim()}\n` : ""}`;
}

/** `noting` goes among the worker's plugins, and `adding` among the page's. */
export function workerLicenses(): { noting: Plugin; adding: Plugin } {
  const folders = new Set<string>();
  return {
    noting: {
      name: "note-licenses",
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
          if (folder) folders.add(folder);
        }
      },
    },
    adding: {
      name: "add-licenses",
      writeBundle: ({ dir }) => appendFileSync(join(dir!, LICENSES), [...folders].sort().map(noticeOf).join("")),
    },
  };
}
