import { readRecord } from '../../device/history/database';
import { personSecret } from '../../device/person';
import { server } from '../../net/hosts';

/** A finished game's record, from this device's history or else from that of the `family`. */
export async function keptRecord(id: string, family?: string | null): Promise<string | undefined> {
  if (!family) return readRecord(id);
  return (await server.api.familyRecord({ code: family, token: personSecret(), game: id })).record;
}
