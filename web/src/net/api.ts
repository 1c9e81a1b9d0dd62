/** The server's HTTP routes. Each failure is an `ApiError` whose message a player can read. */
import { appPath, href } from '../base';
import type {
  Catalog,
  HowToPlay,
  Invite,
  Lesson,
  NewSeat,
  NewTable,
  PadScores,
  PadSheet,
  Problem,
  SeatTaken,
  TableInfo,
  TableOpened,
} from '../protocol';

export class ApiError extends Error {
  /** The HTTP status, or 0 if there was no answer. */
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well work later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

const PATIENCE_MS = 10_000;

export function unanswered(): never {
  throw new ApiError('Boomtable is not answering. Check your connection.', 0);
}

/** The path may have the app's base or not. */
export async function call(path: string, init?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const headers = new Headers(init?.headers);
  // A proxy may hide from the server the address by which this page knows it.
  headers.set('Boomtable-Origin', location.origin);
  const response = await fetch(href(appPath(path)), { signal, ...init, headers }).catch(unanswered);
  if (response.ok) return response;
  const problem: Problem | null = await response.json().catch(() => null);
  const sentence = problem?.error ?? `The server had a problem (${response.status}). Try again.`;
  throw new ApiError(sentence, response.status);
}

const get = async <Reply>(path: string): Promise<Reply> =>
  (await call(path)).json().catch(unanswered);

function post(path: string, body: object, token?: string): Promise<Response> {
  const headers = new Headers({ 'Content-Type': 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  return call(path, { method: 'POST', headers, body: JSON.stringify(body) });
}

// Several nodes redirect any other spelling of a code, and a WebSocket cannot follow a redirect.
const at = (code: string) =>
  `/api/tables/${encodeURIComponent(code.replace(/[\s-]/g, '').toUpperCase())}`;

/** Of the game with that number, or else of the last one finished. */
const recordPath = (code: string, game?: number) =>
  `${at(code)}/record${game ? `?game=${game}` : ''}`;

export const api = {
  catalog: () => get<Catalog>('/api/games'),
  howToPlay: (game: string) => get<HowToPlay>(`/api/games/${game}/rules`),
  lesson: (game: string) => get<Lesson>(`/api/lessons/${game}`),
  score: async (game: string, sheet: PadSheet): Promise<PadScores> =>
    (await post(`/api/pad/${encodeURIComponent(game)}`, sheet)).json().catch(unanswered),
  table: (code: string) => get<TableInfo>(at(code)),
  invite: (code: string) => get<Invite>(`${at(code)}/invite`),
  open: async (table: NewTable): Promise<TableOpened> =>
    (await post('/api/tables', table)).json().catch(unanswered),
  sit: async (code: string, seat: NewSeat, hostToken?: string): Promise<SeatTaken> =>
    (await post(`${at(code)}/seats`, seat, hostToken)).json().catch(unanswered),
  start: (code: string, hostToken: string) => post(`${at(code)}/start`, {}, hostToken),
  record: (code: string, game?: number) => get<unknown>(recordPath(code, game)),
  recordUrl: (code: string, game?: number) => href(recordPath(code, game)),
  socketUrl: (code: string) => `${location.origin.replace(/^http/, 'ws')}${href(at(code))}/socket`,
};

/** The sentence to show for something that was thrown. */
export function sentenceOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
