// Runs pack.py under Pyodide: node pack.js SOURCE WHEELS OUT
import { mkdirSync } from 'node:fs';
import { argv, exit } from 'node:process';
import { loadPyodide } from 'pyodide';

const [source, wheels, out] = argv.slice(2);
mkdirSync(out, { recursive: true });
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
pyodide.mountNodeFS('/src', source);
pyodide.mountNodeFS('/wheels', wheels);
pyodide.mountNodeFS('/build', import.meta.dirname);
pyodide.mountNodeFS('/out', out);
try {
  pyodide.runPython(pyodide.FS.readFile('/build/pack.py', { encoding: 'utf8' }));
} catch (error) {
  // Node would bury it under Pyodide's one line of source.
  console.error(error.message);
  exit(1);
}
