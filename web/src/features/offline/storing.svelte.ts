/** Has the service worker store the app, and follows how that goes. */
import { onHost } from '../../address/links';
import { noteDownload } from '../../net/page/first-visit';
import { hosted } from '../../address/hosted';
import { page } from '../../address/route.svelte';
import type { FromServiceWorker, Inventory, ToServiceWorker } from './messages';
import { keepUpToDate, markOutdated } from './updates.svelte';

const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 300_000;

type Stage = 'impossible' | 'checking' | 'downloading' | 'failed' | 'no-room' | 'ready';

export const storing = $state({ stage: 'impossible' as Stage, percent: 0 });

let workers: ServiceWorkerContainer;
let attempt: Promise<void> | undefined;
let noRoom = false;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** A download could cost someone a race at a server's table. */
const mayDownload = () => !hosted.byServer || !['t', 'tv'].includes(page()[0]);

function inventoryOf(worker: ServiceWorker): Promise<Inventory> {
  const { port1, port2 } = new MessageChannel();
  const { src } = document.querySelector<HTMLScriptElement>('script[type=module]')!;
  worker.postMessage({ type: 'inventory', script: src } satisfies ToServiceWorker, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function activated(worker: ServiceWorker): Promise<void> {
  while (worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('The download failed.');
    if (worker.state === 'installed')
      worker.postMessage({ type: 'take-over' } satisfies ToServiceWorker);
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
}

/** Another site's worker may cover this one's path. */
export async function findWorker(): Promise<ServiceWorkerRegistration | null> {
  const found = await workers?.getRegistration(onHost('/'));
  return found?.active && found.scope === location.origin + onHost('/') ? found : null;
}

/** Null unless every file is there: another site on the same host may have cleared them. */
async function findStored(): Promise<ServiceWorkerRegistration | null> {
  const found = await findWorker();
  return found && (await inventoryOf(found.active!)).whole ? found : null;
}

async function download(): Promise<ServiceWorkerRegistration | null> {
  storing.stage = 'downloading';
  // A worker that has lost its files stores them again only if it seems to be a new one.
  const again = (await workers.getRegistration(onHost('/')))?.active ? `?again=${Date.now()}` : '';
  const registration = await workers.register(onHost(`/sw.js${again}`));
  if (!registration) return null;
  const worker = (registration.installing ?? registration.waiting ?? registration.active)!;
  await activated(worker);
  const { whole, current } = await inventoryOf(worker);
  if (!whole) throw new Error('Some files are missing.');
  if (!current) markOutdated();
  return registration;
}

async function store(insisting = false): Promise<void> {
  clearTimeout(retry);
  [storing.stage, noRoom] = ['checking', false];
  try {
    const stored = await findStored();
    if (!stored && !insisting && !mayDownload()) return void (storing.stage = 'failed');
    const registration = stored ?? (await download());
    if (!registration) return void (storing.stage = 'impossible');
    storing.stage = document.documentElement.dataset.offline = 'ready';
    keepUpToDate(registration);
  } catch (error) {
    // Such as storage that is blocked, or a certificate that the browser does not trust.
    const forbidden = ['SecurityError', 'NotSupportedError'].includes((error as Error).name);
    storing.stage = forbidden ? 'impossible' : noRoom ? 'no-room' : 'failed';
    if (storing.stage === 'failed')
      retry = setTimeout(tryAgain, Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS));
  }
}

/** The files that did arrive are not fetched again. */
export function tryAgain(): void {
  if (['failed', 'no-room'].includes(storing.stage) && mayDownload()) attempt = store();
}

/** For notifications, which need it even at a table. Null if it cannot be had. */
export async function insistOnWorker(): Promise<ServiceWorkerRegistration | null> {
  await attempt;
  if (storing.stage === 'impossible') return null;
  if (!(await findWorker())) await (attempt = store(true));
  return findWorker();
}

/** Call this before anything starts Python. Over plain http it does nothing. */
export function storeTheApp(): void {
  try {
    workers = navigator.serviceWorker;
  } catch {
    return; // Firefox, with storage blocked
  }
  if (!workers || !import.meta.env.PROD) return;
  workers.onmessage = ({ data }: MessageEvent<FromServiceWorker>) => {
    if (data.type === 'no-room') noRoom = true;
    else if (data.type === 'progress') storing.percent = data.percent;
  };
  attempt = store();
  if (!workers.controller) noteDownload(attempt);
  addEventListener('online', tryAgain);
}
