/** The backend that is in the page itself: the server's own Python, in a worker. */
import { readReply, t } from '../../language';
import {
  Goodbye,
  type Problem,
  type Review,
  type WorkerCall,
  type WorkerReply,
} from '../../protocol';
import { ApiError, type Backend } from '../backend';
import { ownFile } from './files';
import { isShelved } from './shelf';
import { begin } from './workers';

const TRY_AGAIN_LATER = 1013;
/** The refusals that waiting may cure: Python has not started, or storage is full. */
const PASSING = [429, 503, 507];
/** Its log is damaged, or needs a newer version. */
const UNREADABLE = 422;

const damaged = new Set<string>();

/** Whether a table's log has turned out to be unreadable, or missing from under its shelf. */
export const isDamaged = (code: string) => damaged.has(code);

/** The close code for a line that was refused with this status. */
function goodbyeFor(status: number): number {
  if (status >= 1000) return status;
  return PASSING.includes(status) ? TRY_AGAIN_LATER : Goodbye.NO_TABLE;
}

const sentenceIn = (refusal: string) => readReply<Problem>(refusal).error;

/** Replies that never change were worked out by the build, and need not wait for Python. */
async function answer<Reply>(name: string): Promise<Reply> {
  try {
    return readReply(await (await fetch(ownFile(`answers/${name}.json`))).text());
  } catch {
    throw new ApiError(t('net-still-loading'), 0);
  }
}

async function* replies(call: WorkerCall, record?: Blob, stop?: AbortSignal) {
  const queue = new TransformStream<WorkerReply, WorkerReply>();
  const [writer, reader] = [queue.writable.getWriter(), queue.readable.getReader()];
  const line = begin(call, (reply) => writer.write(reply), await record?.arrayBuffer());
  const end = () => writer.write({ id: 0, kind: 'end', text: '', status: 0 });
  stop?.addEventListener('abort', end);
  try {
    while (!stop?.aborted) {
      const { kind, text, status } = (await reader.read()).value!;
      if (kind === 'refused') throw new ApiError(sentenceIn(text), status);
      if (kind === 'end') return;
      yield text;
    }
  } finally {
    line.close();
  }
}

async function textOf(call: WorkerCall, record?: Blob): Promise<string> {
  let last = '';
  for await (last of replies(call, record));
  return last;
}

const ask = async <Reply>(call: WorkerCall, record?: Blob): Promise<Reply> =>
  readReply(await textOf(call, record));

export const page: Backend = {
  catalog: () => answer('games'),
  checkRules: (game, asked) => ask({ call: 'check', game, asked }),
  lesson: (game) => answer(`lesson-${game}`),
  score: (game, sheet) => ask({ call: 'score', game, sheet }),

  open: (table) => ask({ call: 'open', table, saved: true }),
  openDaily: (game, seat) => ask({ call: 'daily', game, seat, saved: true }),
  expertsDeal: (game, date) => ask({ call: 'expert', game, date }),
  glance: ([ticket]) => ask({ call: 'glance', ticket }),
  table: (code) => ask({ call: 'describe', code }),
  invite: async () => ({ links: [], local_only: true }),
  sit: (code, seat, hostToken) => ask({ call: 'sit', code, seat, host_token: hostToken ?? null }),
  record: async (code, game) =>
    new Blob([await textOf({ call: 'record', code, game })], { type: 'application/json' }),
  dial(code, events) {
    queueMicrotask(events.opened);
    return begin({ call: 'dial', code }, ({ kind, text, status }) => {
      if (kind === 'data') return events.heard(text);
      if (status === UNREADABLE || (status === 404 && isShelved(code))) damaged.add(code);
      events.closed(goodbyeFor(status), sentenceIn(text));
    });
  },

  replay: (record, frames) => ask({ call: 'replay', frames }, record),
  retry: (record, seat, event, speed) =>
    ask({ call: 'retry', seat, event, speed, saved: true }, record),
  async *review(record, seat, stop) {
    for await (const text of replies({ call: 'review', seat }, record, stop.signal))
      yield readReply<Review>(text);
  },
};

/** The same, for a browser that cannot save. Its new tables last only as long as the page. */
export const unsavedPage: Backend = {
  ...page,
  open: (table) => ask({ call: 'open', table, saved: false }),
  openDaily: (game, seat) => ask({ call: 'daily', game, seat, saved: false }),
  retry: (record, seat, event, speed) =>
    ask({ call: 'retry', seat, event, speed, saved: false }, record),
};
