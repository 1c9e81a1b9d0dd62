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
import { begin } from './workers';

const TRY_AGAIN_LATER = 1013;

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
      if (kind === 'data') events.heard(text);
      else if (status === 404) events.closed(Goodbye.NO_TABLE, sentenceIn(text));
      else events.closed(status < 1000 ? TRY_AGAIN_LATER : status, sentenceIn(text));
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
