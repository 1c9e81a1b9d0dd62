/** The routes that take a record. It goes as the bytes that came, so the server is its one reader. */
import { api, call, unanswered } from '../net/api';
import type { Replay, RetryOpened, Review } from '../protocol';

/** A long record takes a while to read on a busy server. */
const PATIENCE_MS = 60_000;

function send(path: string, body: Blob, signal = AbortSignal.timeout(PATIENCE_MS)) {
  return call(path, { method: 'POST', body, signal });
}

export const recordAt = async (code: string): Promise<Blob> =>
  (await call(api.recordUrl(code))).blob().catch(unanswered);

export const replayOf = async (record: Blob): Promise<Replay> =>
  (await send('/api/replay', record)).json().catch(unanswered);

export const retry = async (record: Blob, seat: number, event: number): Promise<RetryOpened> =>
  (await send(`/api/retry?seat=${seat}&event=${event}`, record)).json().catch(unanswered);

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
