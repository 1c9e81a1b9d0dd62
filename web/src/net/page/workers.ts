/** The page's side of its workers. Each starts when first needed, and again after a failure. */
import { storageWatch } from '../../device/databases';
import { afterDownload } from './first-visit';
import { hosted } from '../../address/hosted';
import { t } from '../../language';
import type { Line } from '../transport';
import type { FromTables, Head, Job, Reply, Thought, ToTables } from './messages';
import { starting } from './starting.svelte';

type Listener = (reply: Reply) => void;

let tables: Worker | undefined;
let thinker: Worker | undefined;
/** Whether the tables' worker has said that Python is up. */
let running = false;
let calls = 0;
const listeners = new Map<number, Listener>();
const jobs = new Set<number>();

/** The codes of tables that the browser could not save, which go when the page does. */
export const unsavedTables = new Set<string>();

const post = (message: ToTables) => afterDownload(() => tables?.postMessage(message));

export const startTables = () => afterDownload(launchTables);

function launchTables(): void {
  if (tables) return;
  tables = new Worker(new URL('./tables.worker.ts', import.meta.url), { type: 'module' });
  tables.onmessage = ({ data }: MessageEvent<FromTables>) => {
    if ('running' in data) [running, starting.awaited] = [true, false];
    else if ('lost' in data) storageWatch.lost();
    else if ('unsaved' in data) unsavedTables.add(data.unsaved);
    else if ('job' in data) think(data);
    else hear(data);
  };
  tables.onerror = (event) => {
    event.preventDefault();
    console.error(event.message);
    tables?.terminate();
    [tables, running] = [undefined, false];
    jobs.clear();
    const text = JSON.stringify({ error: t('net-could-not-start') });
    for (const id of [...listeners.keys()]) hear({ id, text, status: 503 });
  };
  post({ tempo: hosted.tempo, stored: storageWatch.worked });
}

/** The page is about to go, and must act on no more replies. */
export function abandonTables(): void {
  listeners.clear();
  tables?.terminate();
}

export function startThinker(): Worker {
  if (thinker) return thinker;
  thinker = new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' });
  thinker.onmessage = ({ data }: MessageEvent<Thought>) => jobs.delete(data.job) && post(data);
  thinker.onerror = (event) => {
    event.preventDefault();
    console.error(event.message);
    thinker?.terminate();
    thinker = undefined;
    for (const job of jobs) post({ job, result: null });
    jobs.clear();
  };
  return thinker;
}

/** A second Python costs about 55 MB, so it goes when nothing needs it. */
export function restThinker(): void {
  if (jobs.size) return;
  thinker?.terminate();
  thinker = undefined;
}

function think(job: Job): void {
  jobs.add(job.job);
  startThinker().postMessage(job);
}

function hear(reply: Reply): void {
  const listener = listeners.get(reply.id);
  if (reply.status) listeners.delete(reply.id);
  noteWaiting();
  listener?.(reply);
}

/** Calls are made while the page is drawn, when state may not change. */
const noteWaiting = () => queueMicrotask(() => (starting.awaited = !running && listeners.size > 0));

/** Make a call. Its replies come to the listener until the last, or until it is closed. */
export function begin(head: Head, listener: Listener, body?: ArrayBuffer): Line {
  const id = ++calls;
  startTables();
  listeners.set(id, listener);
  post({ id, head, body });
  noteWaiting();
  return {
    send: (send) => post({ id, send }),
    close() {
      if (listeners.delete(id)) post({ id, stop: true });
      noteWaiting();
    },
  };
}
