/** What a review asks of the backend. */
import { t } from '../../language';
import { api, ApiError } from '../../net/api';
import type { Replay, RetryOpened } from '../../protocol';

const MOST_MB = 16;

/** The number of a table's last finished game. Any that came after it were stopped, or go on. */
export async function lastGameAt(code: string): Promise<number> {
  const { result, games } = await api.describe({ code });
  if (result) return result.number;
  for (let game = games; game > 0; game--) {
    try {
      await api.record({ code, game });
      return game;
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing) throw error;
    }
  }
  throw new Error(t('review-none-finished'));
}

/** With only the frames from the first to the last of each span. */
export async function replayOf(record: Blob, spans: [number, number][]): Promise<Replay> {
  // The server would hang up on a huge file part of the way through, and so could not say why.
  if (record.size > MOST_MB * 2 ** 20) {
    throw new Error(t('review-huge', { megabytes: MOST_MB }));
  }
  return api.replay({ record, frames: spans.map((span) => span.join('-')).join(',') });
}

/** At the speed of the table with this `code`, if the record came from one that is still there. */
export async function retry(
  record: Blob,
  seat: number,
  event: number,
  code: string,
): Promise<RetryOpened> {
  const table = code ? await api.describe({ code }).catch(() => null) : null;
  return api.retry({ record, seat, event, speed: table?.speed ?? 'normal' });
}
