/** Who this device is to its server. It is nobody until it links a device or meets a family. */
import { hosted } from '../address/hosted';
import type { Introduction, Membership } from '../protocol';
import { newSecret } from './secret';
import { save, watched } from './store';

export interface Person {
  /** It never goes into a link or a hello. */
  secret: string;
  families: Membership[];
  /** The codes of the tables where the person has sat, on any device. */
  tables: string[];
  /** By table: the tokens that the server has been shown, or has given. */
  held: Record<string, string[] | undefined>;
  /** What the server last had of the name, avatar and language. */
  agreed?: Introduction;
}

/** One for each server, since a server that is sent a secret could use it at another. */
const stored = watched<Record<string, Person | undefined>>('person');
const SERVER = hosted.friendsAt ?? '';

const keep = (person?: Person) => void save('person', { ...stored(), [SERVER]: person });

export const loadPerson = () => stored()?.[SERVER];
export const hasPerson = () => Boolean(loadPerson());
export const myFamilies = (): Membership[] => loadPerson()?.families ?? [];
export const forgetPerson = () => keep();

export function personSecret(): string {
  if (!hasPerson()) keep({ secret: newSecret(), families: [], tables: [], held: {} });
  return loadPerson()!.secret;
}

export function notePerson(changes: Partial<Person>): void {
  const person = loadPerson();
  if (person) keep({ ...person, ...changes });
}
