/**
 * Python calls C functions through a trampoline, which Pyodide builds with wasm-gc if it can, and
 * otherwise in JavaScript. The first crashes the page on iOS 18:
 * https://github.com/pyodide/pyodide/issues/5428 and 5670.
 */

/** In a worker an iPad cannot be told from a Mac, so this is all of Safari's engine. */
const isWebKit = (agent: string) => agent.includes('AppleWebKit/') && !agent.includes('Chrome/');

/** Pyodide has no setting for it, but falls back if that one module does not compile. */
export function avoidWasmTrampoline(): void {
  if (!isWebKit(navigator.userAgent)) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes('trampoline_call'))
        throw new WebAssembly.CompileError('Not in WebKit.');
      return new Module(bytes);
    },
  });
}
