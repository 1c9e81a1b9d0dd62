import type { loadPyodide, PyodideAPI } from 'pyodide';
import { lockfile, ownFile, runtimeFile } from './files';
import { avoidWasmTrampoline } from './trampoline';

/**
 * Pyodide would wait for ever if its WebAssembly did not arrive, or came with the wrong type, as it
 * does from some hosts. Streaming stays the first choice, since browsers cache what it compiles.
 */
function guardWebAssembly(fail: (error: unknown) => void): void {
  const { instantiate, instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      return await (response.headers.get('content-type') === 'application/wasm'
        ? instantiateStreaming(response, imports)
        : instantiate(await response.arrayBuffer(), imports));
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

async function load(): Promise<PyodideAPI> {
  avoidWasmTrampoline();
  const module = import(/* @vite-ignore */ runtimeFile('pyodide.asm.js'));
  const loader = await import(/* @vite-ignore */ runtimeFile('pyodide.js'));
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL: runtimeFile(''),
    stdLibURL: ownFile('stdlib.zip'),
    lockFileContents: lockfile(),
    // Awaited only here, so that the large files are fetched while this one is parsed.
    createPyodideModule: async (settings) => (await module).default(settings),
  });
}

/**
 * Every function that Python awaits goes through this. Its `await` never returns from a rejection
 * that is not a full Error, and Chromium's QuotaExceededError, for one, has no stack.
 */
export const forPython =
  <Given extends unknown[], Answer>(ask: (...given: Given) => Promise<Answer>) =>
  async (...given: Given) => {
    try {
      return await ask(...given);
    } catch (cause) {
      const name = String((cause as Error | undefined)?.name ?? 'Error');
      throw Object.assign(new Error(name, { cause }), { name });
    }
  };

/** Start Python in this worker, and import the module that it is to serve. */
export async function startPython(module: string): Promise<PyodideAPI> {
  const [python, app] = await Promise.all([
    new Promise<PyodideAPI>((resolve, reject) => {
      guardWebAssembly(reject);
      load().then(resolve, reject);
    }),
    fetch(ownFile('app.zip')).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(app, 'zip');
  // build/sitecustomize.py turned collection off. What has been imported need never be looked at.
  python.runPython(`import gc, ${module}; gc.freeze(); gc.enable()`);
  return python;
}
