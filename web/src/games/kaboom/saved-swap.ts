/** The swap as this tab last showed it, so that a reload or a trip home undoes none of it. */
import type { TableInfo } from '../../protocol';
import { load, save } from '../../device/store';

type BySeat = Record<number, { deal: string; six: string[] } | undefined>;

const dealOf = ({ code, games }: TableInfo) => `${code} ${games}`;
const bySeat = () => load<BySeat>('swap') ?? {};

export function keepSwap(table: TableInfo, seat: number, six: string[]): void {
  // A lesson's table has no code, and always starts from its script.
  if (table.code) save('swap', { ...bySeat(), [seat]: { deal: dealOf(table), six } });
}

/** The cards as they were last arranged, or else as `dealt`. */
export function keptSwap(table: TableInfo, seat: number, dealt: string[]): string[] {
  const kept = bySeat()[seat];
  const same = kept?.deal === dealOf(table) && `${kept.six.toSorted()}` === `${dealt.toSorted()}`;
  return same ? kept.six : dealt;
}
