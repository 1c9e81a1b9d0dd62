import { loadPyodide } from 'pyodide';
import { afterEach, expect, test, vi } from 'vitest';
import { avoidWasmTrampoline } from './trampoline';

const { Module } = WebAssembly;
const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const IPAD = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/18.3 Safari/605.1.15`;
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) ${WEBKIT}`;

afterEach(() => {
  WebAssembly.Module = Module;
  vi.unstubAllGlobals();
});

function guardAs(userAgent: string) {
  vi.stubGlobal('navigator', { userAgent });
  avoidWasmTrampoline();
  vi.unstubAllGlobals();
}

test.each([
  [`${IPHONE} CriOS/133.0 Mobile/15E148 Safari/604.1`, true],
  [`${IPHONE} Mobile/15E148`, true],
  ['Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 Chrome/133.0 Mobile Safari/537.36', false],
  ['Mozilla/5.0 (Macintosh; rv:135.0) Gecko/20100101 Firefox/135.0', false],
])('%s is guarded: %s', (agent, guarded) => {
  guardAs(agent);
  expect(WebAssembly.Module !== Module).toBe(guarded);
});

test('on an iPad, Pyodide is refused its wasm-gc trampoline and runs without', async () => {
  guardAs(IPAD);
  const refused: unknown[] = [];
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Guarded, [bytes]) {
      try {
        return new Guarded(bytes);
      } catch (error) {
        refused.push((error as Error).message);
        throw error;
      }
    },
  });
  const python = await loadPyodide();
  expect(python.runPython('sum(sorted([2, 1]))')).toBe(3);
  expect(refused.filter((message) => message === 'Not in WebKit.')).toHaveLength(1);
}, 60_000);
