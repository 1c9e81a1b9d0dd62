/**
 * The backend that the rest of the client talks to. It passes each request to the server or to the
 * page's own worker, so that nothing else needs to know which is which.
 */
import { afterDownload } from '../first-visit';
import { hosted } from '../hosted';
import { t } from '../language';
import { recall, remember } from '../memory';
import type { NewTable, TableOpened } from '../protocol';
import { ApiError, type Backend } from './backend';
import { page, unsavedPage } from './page/backend';
import { isShelved, readShelf } from './page/shelf';
import { restThinker, startTables } from './page/workers';
import { server } from './server';

export { ApiError } from './backend';

const MOST_PAGE_TABLES = 100;
/** Storage is full, or does not work: see browser/store.py. */
const CANNOT_SAVE = [507, 424];
/** How long a server has to show that it is there, when the page could do the job instead. */
const PROMPT_MS = 2000;

const unsavedTables = new Set<string>();

/** A server's page plays by itself once a service worker has stored all that it needs. */
export const playsHere = () => !hosted.byServer || Boolean(navigator.serviceWorker?.controller);

/** Whether this browser is known to keep a table with that code. */
export const isOwnTable = (code: string) => isShelved(code) || recall().pageTables.includes(code);

/** Whether a table is kept in this browser, where no other device can reach it. */
export const isInPage = (code: string) => !hosted.byServer || isOwnTable(code);

/** Whether a table will be gone when the page is, because the browser could not save it. */
export const isUnsavedTable = (code: string) => unsavedTables.has(code);

export const hasUnsavedTables = () => unsavedTables.size > 0;

const keeperOf = (code: string) => (isInPage(code) ? page : server);
const isAway = (error: unknown): error is ApiError => error instanceof ApiError && error.passing;
const cannotSave = (error: unknown) =>
  error instanceof ApiError && CANNOT_SAVE.includes(error.status);

/** For a page where the player is choosing what to do: Python takes a moment to start. */
export function warmUp(): void {
  restThinker();
  afterDownload(() => playsHere() && startTables());
}

/** What needs no other device is done in the page, unless only the server can do it. */
async function nearby<Reply>(ask: (backend: Backend) => Promise<Reply>): Promise<Reply> {
  if (!playsHere()) return ask(server);
  try {
    return await ask(page);
  } catch (error) {
    if (!hosted.byServer || !(isAway(error) || cannotSave(error))) throw error;
    return ask(server).catch(() => Promise.reject(error));
  }
}

/** A table that can be saved neither here nor by a server is played all the same, with a warning. */
async function openNearby<Opened extends { code: string }>(
  open: (backend: Backend) => Promise<Opened>,
): Promise<Opened> {
  async function openAt(backend: Backend) {
    const opened = await open(backend);
    if (backend === server) return opened;
    remember({ pageTables: [opened.code, ...recall().pageTables].slice(0, MOST_PAGE_TABLES) });
    if (backend === unsavedPage) unsavedTables.add(opened.code);
    // If granted, a full disk does not clear it. Safari still may, after a week away.
    else navigator.storage?.persist?.().catch(() => {});
    return opened;
  }
  return nearby(openAt).catch((error) =>
    cannotSave(error) ? openAt(unsavedPage) : Promise.reject(error),
  );
}

/** Where the page works by itself, "Boomtable is not answering" would be untrue. */
function blameServer(error: unknown): never {
  throw isAway(error) && !error.status && playsHere()
    ? new ApiError(t('net-server-away'), 0)
    : error;
}

async function isServerPrompt(): Promise<boolean> {
  if (!hosted.byServer || !navigator.onLine) return false;
  const late = new Promise((resolve) => setTimeout(resolve, PROMPT_MS));
  return Boolean(await Promise.race([server.catalog().catch(() => null), late]));
}

export const openOnThisDevice = (table: NewTable): Promise<TableOpened> =>
  openNearby((backend) => backend.open(table));

/** Empty where the page never plays by itself, as on plain HTTP. */
export const tablesInPage = async () => (!hosted.byServer || isSecureContext ? readShelf() : []);

export const api: Backend = {
  /** Every page waits for this, so by then it is also known which tables are in the page. */
  catalog: async () => (await Promise.all([nearby((it) => it.catalog()), tablesInPage()]))[0],
  checkRules: (game, asked) => nearby((backend) => backend.checkRules(game, asked)),
  lesson: (game) => nearby((backend) => backend.lesson(game)),
  score: (game, sheet) => nearby((backend) => backend.score(game, sheet)),

  open: (table) => server.open(table).catch(blameServer),
  openDaily: (game, seat) => openNearby((backend) => backend.openDaily(game, seat)),
  expertsDeal: (game, date) => nearby((backend) => backend.expertsDeal(game, date)),
  glance: (tickets) => keeperOf(tickets[0].code).glance(tickets),
  table: (code) => keeperOf(code).table(code).catch(blameServer),
  invite: (code, token) => keeperOf(code).invite(code, token),
  sit: (code, seat, hostToken) => keeperOf(code).sit(code, seat, hostToken),
  record: (code, game) => keeperOf(code).record(code, game),
  dial: (code, events) => keeperOf(code).dial(code, events),

  replay: (record, spans) => nearby((backend) => backend.replay(record, spans)),
  retry: (...asked) => openNearby((backend) => backend.retry(...asked)),
  /** A server thinks much faster than a phone, so it is asked first. */
  async *review(record, seat, stop) {
    try {
      if (!playsHere() || (await isServerPrompt())) return yield* server.review(record, seat, stop);
    } catch (error) {
      const refused = error instanceof ApiError && !error.passing;
      if (!playsHere() || refused || stop.signal.aborted) throw error;
    }
    yield* page.review(record, seat, stop);
  },
};

/** The sentence to show for something that was thrown. */
export function sentenceOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
