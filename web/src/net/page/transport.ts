/** The transport to the page's own worker, which runs the same Python as a server. */
import { readReply, t } from '../../language';
import { Goodbye, type Problem } from '../../protocol';
import { ApiError, TRY_AGAIN_LATER, type Transport } from '../transport';
import { ownFile } from './files';
import { DONE, type Reply } from './messages';
import { pageTable } from '../../device/tables.svelte';
import { begin } from './workers';

/** The refusals that waiting may cure: Python has not started, or storage is full. */
const PASSING = [429, 503, 507];
/** Its log is damaged, or needs a newer version. */
const UNREADABLE = 422;

const damaged = new Set<string>();

/** Whether a table's log has turned out to be unreadable, or missing though the table is listed. */
export const isDamaged = (code: string) => damaged.has(code);

/** The close code for a line that was refused with this status. */
function goodbyeFor(status: number): number {
  if (status >= 1000) return status;
  return PASSING.includes(status) ? TRY_AGAIN_LATER : Goodbye.NO_TABLE;
}

const sentenceIn = (refusal: string) => readReply<Problem>(refusal).error;

/** Replies that never change were worked out by the build, and need not wait for Python. */
async function builtAnswer(name: string): Promise<string> {
  const response = await fetch(ownFile(`answers/${name}.json`)).catch(() => null);
  const text = response?.ok && (await response.text().catch(() => ''));
  if (!text || !text.startsWith('{')) throw new ApiError(t('net-still-loading'), 0);
  return text;
}

export const pageTransport: Transport = {
  async *send({ call: { name, cost }, values, token, body }, stop) {
    if (cost === 'fixed') return yield builtAnswer([name, ...Object.values(values)].join('-'));
    const queue = new TransformStream<Reply, Reply>();
    const [writer, reader] = [queue.writable.getWriter(), queue.readable.getReader()];
    const hear = (reply: Reply) => writer.write(reply);
    const line = begin({ name, values, token }, hear, await body?.arrayBuffer());
    stop?.addEventListener('abort', () => hear({ id: 0, text: '', status: DONE }));
    try {
      while (!stop?.aborted) {
        const { text, status } = (await reader.read()).value!;
        if (status === DONE) return;
        if (status) throw new ApiError(sentenceIn(text), status);
        yield text;
      }
    } finally {
      line.close();
    }
  },

  dial(code, events) {
    queueMicrotask(events.opened);
    return begin({ name: 'dial', values: { code } }, ({ text, status }) => {
      if (!status) return events.heard(text);
      if (status === UNREADABLE || (status === 404 && pageTable(code))) damaged.add(code);
      events.closed(goodbyeFor(status), sentenceIn(text));
    });
  },
};
