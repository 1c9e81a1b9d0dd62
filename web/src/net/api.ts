/**
 * The backend that the rest of the client talks to. It passes each request to the server or to the
 * page's own worker, so that nothing else needs to know which is which.
 */
import { hosted } from '../hosted';
import { recall, remember } from '../memory';
import type { NewTable, TableOpened } from '../protocol';
import { ApiError, type Backend } from './backend';
import { page } from './page/backend';
import { startTables } from './page/workers';
import { server } from './server';

export { ApiError } from './backend';

const MOST_PAGE_TABLES = 100;

/** A server's page plays by itself once a service worker has stored all that it needs. */
const playsHere = () => !hosted.byServer || Boolean(navigator.serviceWorker?.controller);

/** Whether a table is kept in this browser, where no other device can reach it. */
export const isInPage = (code: string) => !hosted.byServer || recall().pageTables.includes(code);

const nearest = () => (playsHere() ? page : server);
const keeperOf = (code: string) => (isInPage(code) ? page : server);
const isAway = (error: unknown) => error instanceof ApiError && error.passing;

/** Python takes a moment to start, so begin while the player is still choosing. */
export function warmUp(): void {
  if (playsHere()) startTables();
}

/** A table that needs no other device is kept in the page, unless only the server can keep it. */
async function openNearby<Opened extends { code: string }>(
  open: (backend: Backend) => Promise<Opened>,
): Promise<Opened> {
  if (!playsHere()) return open(server);
  try {
    const opened = await open(page);
    remember({ pageTables: [opened.code, ...recall().pageTables].slice(0, MOST_PAGE_TABLES) });
    // Safari would otherwise clear it after a week away.
    navigator.storage?.persist?.().catch(() => {});
    return opened;
  } catch (error) {
    if (!hosted.byServer || !isAway(error)) throw error;
    return open(server).catch(() => Promise.reject(error));
  }
}

export const openOnThisDevice = (table: NewTable): Promise<TableOpened> =>
  openNearby((backend) => backend.open(table));

export const api: Backend = {
  catalog: () => nearest().catalog(),
  howToPlay: (game) => nearest().howToPlay(game),
  lesson: (game) => nearest().lesson(game),
  score: (game, sheet) => nearest().score(game, sheet),

  open: (table) => server.open(table),
  table: (code) => keeperOf(code).table(code),
  invite: (code, token) => keeperOf(code).invite(code, token),
  sit: (code, seat, hostToken) => keeperOf(code).sit(code, seat, hostToken),
  record: (code, game) => keeperOf(code).record(code, game),
  dial: (code, events) => keeperOf(code).dial(code, events),

  replay: (record, spans) => nearest().replay(record, spans),
  retry: (...asked) => openNearby((backend) => backend.retry(...asked)),
  /** A server thinks much faster than a phone, so it is asked first. */
  async *review(record, seat, stop) {
    try {
      if (hosted.byServer && navigator.onLine) return yield* server.review(record, seat, stop);
    } catch (error) {
      if (!playsHere() || !isAway(error) || stop.signal.aborted) throw error;
    }
    yield* nearest().review(record, seat, stop);
  },
};

/** The sentence to show for something that was thrown. */
export function sentenceOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
