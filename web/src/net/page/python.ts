import type { loadPyodide, PyodideAPI } from 'pyodide';
import { lockfile, ownFile, runtimeFile } from './files';

/** Start Python in this worker, with Boomtable ready to import. */
export async function startPython(): Promise<PyodideAPI> {
  const app = fetch(ownFile('app.zip')).then((response) => response.arrayBuffer());
  const [loader, module] = await Promise.all([
    import(/* @vite-ignore */ runtimeFile('pyodide.js')),
    import(/* @vite-ignore */ runtimeFile('pyodide.asm.js')),
  ]);
  const python = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: runtimeFile(''),
    stdLibURL: ownFile('stdlib.zip'),
    lockFileContents: lockfile(),
    createPyodideModule: module.default,
  });
  python.unpackArchive(await app, 'zip');
  return python;
}
