import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { LICENSES, workerLicenses } from "./licenses.ts";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** A static host sets no headers, so the page carries the policy that the server would send, and the model goes beside it. */
const site: Plugin = {
  name: "parakeep-site",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: {
        "http-equiv": "Content-Security-Policy",
        content: "default-src 'self'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
  writeBundle({ dir }) {
    cpSync(path("../model/"), resolve(dir!, "model"), { recursive: true, dereference: true });
  },
};

const { noting, adding } = workerLicenses();

// One editor, two builds: they differ only in where `#connect` finds the model.
export default defineConfig(({ mode }) => ({
  base: "./",
  logLevel: "warn",
  resolve: { alias: { "#connect": path(`model/connect-${mode === "site" ? "worker" : "server"}.ts`) } },
  plugins: mode === "site" ? [site, adding] : [],
  worker: { format: "es", plugins: () => [noting] },
  build: {
    outDir: path(mode === "site" ? "../site" : "../dist/editor"),
    emptyOutDir: true,
    license: { fileName: LICENSES },
  },
}));
