import type { Snapshot } from '../protocol';

const hostOf = ({ table }: Snapshot) => table.seats.find(({ host }) => host);
const ownerOf = ({ table }: Snapshot) => table.seats.find(({ owner }) => owner);

/** What to tell a player if the host has changed. On a `shared` device, "you" is nobody. */
export function hostingNews(before: Snapshot, now: Snapshot, shared: boolean): string | null {
  const [host, owner] = [hostOf(now), ownerOf(now)];
  const back = host?.owner && ownerOf(before)?.name === host.name;
  if (now.you.host && !before.you.host && !shared) {
    if (back) return 'You are the host again.';
    if (!owner || owner === host) return 'You are now the host.';
    return `You are now the host. Hosting goes back to ${owner.name} when they return.`;
  }
  // Seats have no ids. A host who was not here under this name has only renamed or sat down.
  const promoted = before.table.seats.some((seat) => seat.name === host?.name && !seat.host);
  if (!host || !promoted || now.you.seat === null) return null;
  if (back) return `${host.name} is the host again.`;
  if (!owner || owner === host) return `${host.name} is now the host.`;
  if (owner.present) return `${host.name} is the host for now.`;
  return `${host.name} is the host while ${owner.name} is away.`;
}
