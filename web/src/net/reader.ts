/** Who "you" is: the seat that this screen is for. A name never decides it. */
import { retold, UNNAMED, YOU, type Name } from '../language';
import type { News, SeatInfo, Snapshot } from '../protocol';

type Seated = Pick<Snapshot, 'table' | 'you'>;

/** Whether someone else plays on this device too. Then nobody is "you". */
export const sharesDevice = ({ table, you }: Seated) =>
  table.seats.some(
    ({ shares_with }, seat) => shares_with != null && [seat, shares_with].includes(you.seat ?? -1),
  );

/** The reader's seat at the table as it is now. */
export const readerOf = (now: Seated) => (sharesDevice(now) ? null : now.you.seat);

/** The reader's seat in the last game to finish. */
export const readerInResult = (now: Seated) => (sharesDevice(now) ? null : now.you.played);

/** A player, for a sentence. */
export const whoAt = (now: Seated, seat: number): Name =>
  seat === readerOf(now) ? YOU : now.table.seats[seat].name;

/** The same, where the table gives only a name. No two of its seats have the same one. */
export function whoIs(now: Seated, name: string): Name {
  const seat = now.table.seats.findIndex((each) => each.name === name);
  return seat < 0 ? name : whoAt(now, seat);
}

/** A player, for a badge or a list, where the reader too goes by any name that they gave. */
export const labelOf = (player: Pick<SeatInfo, 'name' | 'unnamed'>, isReader: boolean): Name =>
  player.unnamed && isReader ? YOU : player.name;

/** What to sit down with, given a name that may be empty. */
export const nameOrNone = (name: string) => ({ name, unnamed: !name });

/** A state's news, as it is told to the reader. */
export function newsFor(now: Seated & Pick<Snapshot, 'news'>): News[] {
  const { table, news } = now;
  const playing = table.phase === 'playing';
  const reader = playing ? readerOf(now) : readerInResult(now);
  const players = playing ? table.seats : table.result?.players;
  // Until the reader took these cards over, it was somebody else who played them.
  const since = news.findLastIndex(({ kind, seat }) => kind === 'seat' && seat === reader);
  return news.map((item, at) =>
    retold(item, (seat, name) => {
      if (seat === reader) return at < since ? name : YOU;
      return players?.[seat]?.unnamed ? UNNAMED : name;
    }),
  );
}
