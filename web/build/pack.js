// Runs pack.py under Pyodide: node pack.js SOURCE WHEELS OUT
import { mkdirSync, readFileSync } from 'node:fs';
import { argv } from 'node:process';
import { loadPyodide } from 'pyodide';

const [source, wheels, out] = argv.slice(2);
mkdirSync(out, { recursive: true });
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
pyodide.mountNodeFS('/src', source);
pyodide.mountNodeFS('/wheels', wheels);
pyodide.mountNodeFS('/out', out);
pyodide.runPython(readFileSync(new URL('pack.py', import.meta.url), 'utf8'));
