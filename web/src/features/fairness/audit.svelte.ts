import { createContext, untrack } from 'svelte';
import { api } from '../../net/api';
import type { Result, TableInfo } from '../../protocol';
import type { Finding } from './check';
import { pledgeFor } from './pledges';

export type Verdict = Finding | { kind: 'checking' | 'unfetched' | 'retried' };

/** Checks each game the moment it ends, so that the verdict is there when its result opens. */
export class Audit {
  verdict = $state.raw<Verdict>({ kind: 'checking' });

  #table: () => TableInfo | undefined;
  #runs = 0;

  /** It lasts as long as the component that makes it. */
  constructor(table: () => TableInfo | undefined) {
    this.#table = table;
    const finished = $derived(table()?.phase === 'over' && table()?.result?.number);
    $effect(() => {
      if (finished) untrack(this.run);
    });
  }

  run = async (): Promise<void> => {
    const table = this.#table();
    if (!table?.result) return;
    const run = ++this.#runs;
    this.verdict = { kind: 'checking' };
    const verdict = await judge(table.code, table.result);
    if (run === this.#runs) this.verdict = verdict;
  };
}

export const [getAudit, setAudit] = createContext<Audit>();

async function judge(code: string, { number, seed_hash }: Result): Promise<Verdict> {
  const pledge = pledgeFor(code, number);
  // A server that promised this browser a seed cannot escape the check by dropping its hash.
  if (seed_hash === null && !pledge) return { kind: 'retried' };
  const read = async (): Promise<unknown> =>
    JSON.parse(await (await api.record({ code, game: number })).text());
  const fetched = await Promise.all([import('./check'), read()]).catch(() => null);
  if (!fetched) return { kind: 'unfetched' };
  const [{ check }, record] = fetched;
  return check(record, pledge);
}
