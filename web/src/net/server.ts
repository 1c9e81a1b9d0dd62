/** The backend that is a Boomtable server, reached by HTTP and WebSockets. */
import { onHost } from '../base';
import { readReply, t } from '../language';
import type { Problem, Review } from '../protocol';
import { ApiError, type Backend } from './backend';
import { openSocket } from './socket';

const PATIENCE_MS = 10_000;
/** A long record takes a while to read on a busy server. */
const RECORD_PATIENCE_MS = 60_000;

function unanswered(): never {
  throw new ApiError(t('net-not-answering'), 0);
}

const read = async <Reply>(response: Response) => readReply<Reply>(await response.text());

async function call(path: string, init?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const headers = new Headers(init?.headers);
  // A proxy may hide from the server the address by which this page knows it.
  headers.set('Boomtable-Origin', location.origin);
  const response = await fetch(onHost(path), { signal, ...init, headers }).catch(unanswered);
  if (response.ok) return response;
  const problem = await read<Problem>(response).catch(() => null);
  const sentence = problem?.error ?? t('net-server-problem', { status: response.status });
  throw new ApiError(sentence, response.status);
}

const get = async <Reply>(path: string, init?: RequestInit): Promise<Reply> =>
  read<Reply>(await call(path, init)).catch(unanswered);

const bearer = (token?: string): Record<string, string> =>
  token ? { Authorization: `Bearer ${token}` } : {};

function post<Reply>(path: string, body: object, token?: string): Promise<Reply> {
  const headers = { 'Content-Type': 'application/json', ...bearer(token) };
  return get(path, { method: 'POST', headers, body: JSON.stringify(body) });
}

const patient = () => ({ signal: AbortSignal.timeout(RECORD_PATIENCE_MS) });
const upload = <Reply>(path: string, body: Blob) =>
  get<Reply>(path, { method: 'POST', body, ...patient() });

// Several nodes redirect any other spelling of a code, and a WebSocket cannot follow a redirect.
const at = (code: string) =>
  `/api/tables/${encodeURIComponent(code.replace(/[\s-]/g, '').toUpperCase())}`;

export const server: Backend = {
  catalog: () => get('/api/games'),
  checkRules: (game, asked) => post(`/api/games/${game}/check`, asked),
  lesson: (game) => get(`/api/lessons/${game}`),
  score: (game, sheet) => post(`/api/pad/${encodeURIComponent(game)}`, sheet),

  open: (table) => post('/api/tables', table),
  openDaily: (game, seat) => post(`/api/daily/${game}`, seat),
  expertsDeal: (game, date) =>
    get(`/api/daily/${encodeURIComponent(game)}/${encodeURIComponent(date)}`, patient()),
  glance: (tickets) => post('/api/turns', { tickets }),
  table: (code) => get(at(code)),
  invite: (code, token) =>
    get(`${at(code)}/invite${token ? '?private' : ''}`, { headers: bearer(token) }),
  sit: (code, seat, hostToken) => post(`${at(code)}/seats`, seat, hostToken),
  record: async (code, game) =>
    (await call(`${at(code)}/record?game=${game}`, patient())).blob().catch(unanswered),
  dial: (code, events) =>
    openSocket(`${location.origin.replace(/^http/, 'ws')}${onHost(at(code))}/socket`, events),

  replay: (record, spans) =>
    upload(`/api/replay?frames=${spans.map((span) => span.join('-')).join(',')}`, record),
  retry: (record, seat, event, speed) =>
    upload(`/api/retry?seat=${seat}&event=${event}&speed=${speed}`, record),
  async *review(record, seat, stop) {
    const watch = () => setTimeout(() => stop.abort(), RECORD_PATIENCE_MS);
    let silence = watch();
    try {
      const init = { method: 'POST', body: record, signal: stop.signal };
      const response = await call(`/api/review?seat=${seat}`, init);
      const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
      let rest = '';
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(silence);
        silence = watch();
        const lines = (rest + part.value).split('\n');
        rest = lines.pop()!;
        if (lines.length) yield readReply<Review>(lines.at(-1)!);
      }
      if (rest) yield readReply<Review>(rest);
    } finally {
      clearTimeout(silence);
    }
  },
};
