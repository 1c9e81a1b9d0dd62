/** What is written on the pad, and how this browser keeps it. */
import { withPlainDigits } from '../../text/digits';
import { nameOf } from '../../language';
import type { Rules } from '../../features/rules/house';
import { newSecret } from '../../device/secret';
import { load } from '../../device/store';

export interface Sheet {
  /** Tells its game from others in the history. An older pad has none. */
  id?: string;
  game: string;
  names: string[];
  rules: Rules;
  /** Oldest first, spelled as the server reads them. */
  entries: string[];
  /** One for each entry, which stays with it as others come and go. An older pad has none. */
  ids?: number[];
}

/** An entry as it was when somebody began to correct it. */
export interface Mark {
  id: number;
  text: string;
}

export interface Entry {
  /** Of the feat. */
  letter: string;
  seat: number;
  /** By seat, and null for one that sat out. Empty in a game that asks for none. */
  totals: (number | null)[];
}

export function newSheet(game: string, names: string[], rules: Rules): Sheet {
  return { id: newSecret(), game, names, rules, entries: [] };
}

export function spell({ letter, seat, totals }: Entry): string {
  return [letter + seat, ...totals.map((total) => total ?? '-')].join(' ');
}

export function read(text: string): Entry {
  const [head, ...rest] = text.split(' ');
  const totals = rest.map((total) => (total === '-' ? null : Number(total)));
  return { letter: head[0], seat: Number(head.slice(1)), totals };
}

/** A hand's total as it was typed. Null unless it is a whole number of up to three digits. */
export function totalIn(typed: string): number | null {
  const digits = withPlainDigits(typed.trim());
  return /^\d{1,3}$/.test(digits) ? Number(digits) : null;
}

const idsOf = ({ entries, ids }: Sheet) =>
  ids?.length === entries.length ? ids : [...entries.keys()];

export const markOf = (sheet: Sheet, at: number): Mark => ({
  id: idsOf(sheet)[at],
  text: sheet.entries[at],
});

/** Where a marked entry is now, or -1 if it has been changed or deleted. */
export function placeOf(sheet: Sheet, { id, text }: Mark): number {
  const at = idsOf(sheet).indexOf(id);
  return sheet.entries[at] === text ? at : -1;
}

export function added(sheet: Sheet, text: string): Sheet {
  const [id] = crypto.getRandomValues(new Uint32Array(1));
  return { ...sheet, entries: [...sheet.entries, text], ids: [...idsOf(sheet), id] };
}

/** With no `text` the entry is deleted. Null if it is no longer there. */
export function replaced(sheet: Sheet, mark: Mark, text?: string): Sheet | null {
  const at = placeOf(sheet, mark);
  if (at < 0) return null;
  const [entries, ids] = [[...sheet.entries], [...idsOf(sheet)]];
  if (text) entries[at] = text;
  else for (const list of [entries, ids]) list.splice(at, 1);
  return { ...sheet, entries, ids };
}

/** Put names into one of the server's sentences. */
export function named(sentence: string, names: string[]): string {
  return sentence.replace(/\{(\d)\}/g, (_, seat) => nameOf(names[seat]));
}

const allText = (list: unknown) =>
  Array.isArray(list) && list.every((each) => typeof each === 'string');

export const isSheet = (sheet: Sheet | null | undefined): sheet is Sheet =>
  !!sheet?.rules && [[sheet.game], sheet.names, sheet.entries].every(allText);

export function loadSheet(): Sheet | null {
  const sheet = load<Sheet>('pad');
  return isSheet(sheet) ? sheet : null;
}
