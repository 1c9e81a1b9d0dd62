/** What is written on the pad, and how this browser keeps it. */
import type { Rules } from '../rules/house';
import { load, save } from '../storage';

export interface Sheet {
  game: string;
  names: string[];
  rules: Rules;
  /** Oldest first, spelled as the server reads them. */
  entries: string[];
}

export interface Entry {
  /** Of the feat. */
  letter: string;
  seat: number;
  /** By seat, and null for one that sat out. Empty in a game that asks for none. */
  totals: (number | null)[];
}

export function spell({ letter, seat, totals }: Entry): string {
  return [letter + seat, ...totals.map((total) => total ?? '-')].join(' ');
}

export function read(text: string): Entry {
  const [head, ...rest] = text.split(' ');
  const totals = rest.map((total) => (total === '-' ? null : Number(total)));
  return { letter: head[0], seat: Number(head.slice(1)), totals };
}

/** Put names into one of the server's sentences. */
export function named(sentence: string, names: string[]): string {
  return sentence.replace(/\{(\d)\}/g, (_, seat) => names[seat]);
}

const allText = (list: unknown) =>
  Array.isArray(list) && list.every((each) => typeof each === 'string');

export function loadSheet(): Sheet | null {
  const sheet = load<Sheet>('pad');
  return sheet?.rules && [[sheet.game], sheet.names, sheet.entries].every(allText) ? sheet : null;
}

/** Whether the browser agreed to keep it. */
export const saveSheet = (sheet: Sheet) => save('pad', sheet);
