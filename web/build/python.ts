/** Adds to the build all that a page needs to run Boomtable's Python: Pyodide, and our own code. */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Plugin } from 'vite';

const at = (path: string) => resolve(import.meta.dirname, path);
const PYODIDE = at('../node_modules/pyodide');
const SOURCE = at('../../src');
/** scripts/npm.py puts them there. */
const WHEELS = at('../node_modules/.wheels');
const CACHE = at('../node_modules/.cache/boomtable');
/** What lies among the source without being source. */
const BUILT = /\/__pycache__\/|^boomtable\/server\/static\//;

// As .js, since some hosts do not know .mjs.
const RUNTIME = {
  'pyodide.js': 'pyodide.mjs',
  'pyodide.asm.js': 'pyodide.asm.mjs',
  'pyodide.asm.wasm': 'pyodide.asm.wasm',
};

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => name.replaceAll('\\', '/'))
    .sort();

/** Of everything that goes into the pack. */
function hashOfInputs(version: string): string {
  const hash = createHash('sha256').update(version);
  for (const name of ['pack.js', 'pack.py', 'sitecustomize.py'])
    hash.update(readFileSync(at(name)));
  if (existsSync(WHEELS)) hash.update(filesIn(WHEELS).join());
  for (const name of filesIn(SOURCE).filter((name) => !BUILT.test(name)))
    hash.update(name).update(readFileSync(join(SOURCE, name)));
  return hash.digest('hex').slice(0, 12);
}

/** In a process of its own, while Vite builds the rest. */
async function pack(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  if (!existsSync(WHEELS)) throw new Error('Wheels are missing. Run: python scripts/npm.py ci');
  rmSync(CACHE, { recursive: true, force: true });
  const unfinished = `${folder}.part`;
  await promisify(execFile)(process.execPath, [at('pack.js'), SOURCE, WHEELS, unfinished]);
  renameSync(unfinished, folder);
}

export function python(): Plugin {
  const { version } = JSON.parse(readFileSync(join(PYODIDE, 'package.json'), 'utf8'));
  const { info } = JSON.parse(readFileSync(join(PYODIDE, 'pyodide-lock.json'), 'utf8'));
  const hash = hashOfInputs(version);
  const folders = { runtime: `pyodide-${version}/`, own: `python-${hash}/` };
  const packed = join(CACHE, hash);
  let packing: Promise<void>;

  return {
    name: 'boomtable-python',
    config: () => ({
      define: { PYTHON: JSON.stringify({ ...folders, lock: { info, packages: {} } }) },
      worker: { format: 'es' },
    }),
    // Not once the config is read: svelte-check reads it too, and would pack beside a build.
    buildStart() {
      if (this.environment.mode === 'build') (packing = pack(packed)).catch(() => {});
    },
    async generateBundle() {
      await packing;
      const emit = (name: string, path: string) =>
        this.emitFile({ type: 'asset', fileName: `assets/${name}`, source: readFileSync(path) });
      for (const [name, from] of Object.entries(RUNTIME))
        emit(folders.runtime + name, join(PYODIDE, from));
      for (const name of filesIn(packed)) emit(folders.own + name, join(packed, name));
    },
  };
}
