// What the page must know of the runtime that tools/build.py has staged, and the script that starts Pyodide.
import { readFileSync, statSync } from "node:fs";
import { bundle } from "./vite_bundle.mjs";

const LARGE_FILES = [
  "chardet.zip",
  "pyodide/pyodide.asm.wasm",
  "pyodide/python_stdlib.zip",
  "python.zip",
  "static/stockfish-lite/stockfish-19-lite-single.wasm",
];

export function runtime(staged) {
  const sizes = LARGE_FILES.map((path) => [path, statSync(`${staged}/${path}`).size]);
  return {
    name: "plywise-runtime",
    config: () => ({
      define: { FILE_SIZES: Object.fromEntries(sizes), PYSCRIPT_CONFIG: process.env.PYSCRIPT_CONFIG },
    }),
    async generateBundle() {
      const lock = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
      const define = { PYODIDE_LOCK: { ...lock, packages: {} } };
      const { script } = await bundle("ui/bridge/loader.ts", { format: "es", define });
      this.emitFile({ type: "asset", fileName: "pyodide/loader.js", source: script });
    },
  };
}
