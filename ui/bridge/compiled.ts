/**
 * Pyodide and Stockfish each insist on fetching and compiling their own binary. This gives the worker's one
 * the module that the page has compiled, whatever it asks for.
 */
export function lendModule(module: WebAssembly.Module): void {
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
}
