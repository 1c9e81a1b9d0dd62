import { t } from '../language';
import type { Snapshot } from '../protocol';

const hostSeat = ({ table }: Snapshot) => table.seats.find(({ host }) => host);
const ownerSeat = ({ table }: Snapshot) => table.seats.find(({ owner }) => owner);

/** What to tell a player if the host has changed. On a `shared` device, "you" is nobody. */
export function hostingNews(before: Snapshot, now: Snapshot, shared: boolean): string | null {
  const [host, owner] = [hostSeat(now), ownerSeat(now)];
  const back = host?.owner && ownerSeat(before)?.name === host.name;
  if (now.you.host && !before.you.host && !shared) {
    if (back) return t('hosting-you-again');
    if (!owner || owner === host) return t('hosting-you');
    return t('hosting-you-for-now', { owner: owner.name });
  }
  // Seats have no ids. A host who was not here under this name has only renamed or sat down.
  const promoted = before.table.seats.some((seat) => seat.name === host?.name && !seat.host);
  if (!host || !promoted || now.you.seat === null) return null;
  const { name } = host;
  if (back) return t('hosting-again', { name });
  if (!owner || owner === host) return t('hosting-now', { name });
  if (owner.present) return t('hosting-for-now', { name });
  return t('hosting-while-away', { name, owner: owner.name });
}

/** Whether a game that someone was looking at has just been ended by a host on another device. */
export const wasCalledOff = (before: Snapshot | null, { table, you }: Snapshot): boolean =>
  before?.table.phase === 'playing' &&
  table.called_off &&
  !you.host &&
  !table.seats.some(
    ({ host, shares_with }, seat) =>
      host && (shares_with ?? seat) === (table.seats[you.seat ?? -1]?.shares_with ?? you.seat),
  );
