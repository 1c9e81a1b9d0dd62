import type { Lockfile } from 'pyodide';

/** From build/python.ts: two folders beside the scripts, and a list of packages that has none. */
declare const PYTHON: { runtime: string; own: string; lock: Lockfile };

const beside = (path: string) => new URL(/* @vite-ignore */ path, import.meta.url).href;

export const runtimeFile = (name: string) => beside(PYTHON.runtime + name);
export const ownFile = (name: string) => beside(PYTHON.own + name);
export const lockfile = () => PYTHON.lock;
