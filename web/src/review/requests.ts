/** The routes that take a record. It goes as the bytes that came, so the server is its one reader. */
import { api, ApiError, call, unanswered } from '../net/api';
import type { Replay, RetryOpened, Review } from '../protocol';

/** A long record takes a while to read on a busy server. */
const PATIENCE_MS = 60_000;
const MOST_MB = 16;

function send(path: string, body: Blob, signal = AbortSignal.timeout(PATIENCE_MS)) {
  return call(path, { method: 'POST', body, signal });
}

export const recordAt = async (code: string, game: number): Promise<Blob> =>
  (await call(api.recordUrl(code, game), { signal: AbortSignal.timeout(PATIENCE_MS) }))
    .blob()
    .catch(unanswered);

/** The number of a table's last finished game. Any that came after it were stopped, or go on. */
export async function lastGameAt(code: string): Promise<number> {
  const { result, games } = await api.table(code);
  if (result) return result.number;
  for (let game = games; game > 0; game--) {
    try {
      await recordAt(code, game);
      return game;
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing) throw error;
    }
  }
  throw new Error('No game has been finished at this table yet.');
}

/** With only the frames from the first to the last of each span. */
export async function replayOf(record: Blob, spans: [number, number][]): Promise<Replay> {
  // The server would hang up on a film part of the way through, and so could not say why.
  if (record.size > MOST_MB * 2 ** 20) {
    throw new Error(
      `This is not a saved Boomtable game. It is over ${MOST_MB} MB, and no game is that big.`,
    );
  }
  const frames = spans.map((span) => span.join('-')).join(',');
  return (await send(`/api/replay?frames=${frames}`, record)).json().catch(unanswered);
}

/** At the speed of the table with this `code`, if the record came from one that is still there. */
export async function retry(
  record: Blob,
  seat: number,
  event: number,
  code: string,
): Promise<RetryOpened> {
  const table = code ? await api.table(code).catch(() => null) : null;
  const query = `seat=${seat}&event=${event}&speed=${table?.speed ?? 'normal'}`;
  return (await send(`/api/retry?${query}`, record)).json().catch(unanswered);
}

/** The review so far, each time that it grows. It ends early if `stop` aborts or the line is dead. */
export async function* reviewsOf(
  record: Blob,
  seat: number,
  stop: AbortController,
): AsyncGenerator<Review> {
  const watch = () => setTimeout(() => stop.abort(), PATIENCE_MS);
  let silence = watch();
  try {
    const response = await send(`/api/review?seat=${seat}`, record, stop.signal);
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(silence);
      silence = watch();
      const lines = (rest + part.value).split('\n');
      rest = lines.pop()!;
      if (lines.length) yield JSON.parse(lines.at(-1)!);
    }
    if (rest) yield JSON.parse(rest);
  } finally {
    clearTimeout(silence);
  }
}
