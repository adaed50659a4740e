// Bundles PyScript into the page, without the parts that Plywise does not use.

/** Pattern, replacement, and how often it is found: the bundle holds the worker's code too, as a string. */
const EDITS = [
  // It waits for a cache of downloaded packages. Where a browser blocks storage, as many do inside an embed,
  // that wait fails and Python never starts. In its place: a request that is never answered, so never fails.
  [/indexedDB\.open\(/g, "Object(", 2],
  [/await \w+\.sync\(\)(?=,[\w$]+\("Loaded Storage"\))/g, "0", 2],
  [/await \w+\.close\(\)(?=,\w+\.lockFileURL)/g, "0", 2],
  // It searches everything that the page draws for more Python, which slows every frame.
  [/\w+\.observe\(\w+,\{childList:!0,subtree:!0,attributes:!0\}\)/g, "0", 1],
  // It fetches an editor, a terminal and other plugins before it starts anything.
  [/\{codemirror:\(\)=>.*?import\("\.\/py-terminal-[\w-]+\.js"\)\}/g, "{}", 1],
  // It compiles its Python interface to the DOM on every start.
  [/\w+\("\.",\{pyscript:\{"__init__\.py":.*?`del \$\{\w+\}`\)\)/g, "0", 1],
];

const isBundle = (id) => /@pyscript\/core\/dist\/core-[\w-]+\.js$/.test(id ?? "");

export function pyscript() {
  return {
    name: "plywise-pyscript",
    enforce: "pre",
    // Whatever else it can import belongs to features that are never reached.
    resolveId: (source, importer) =>
      isBundle(importer) && source.startsWith("./") ? { id: source, external: true } : null,
    transform(code, id) {
      if (!isBundle(id)) return null;
      return EDITS.reduce((edited, [pattern, replacement, expected]) => {
        const found = edited.match(pattern)?.length ?? 0;
        if (found !== expected) this.error(`PyScript has changed: ${pattern} was found ${found} times.`);
        return edited.replace(pattern, replacement);
      }, code);
    },
  };
}
