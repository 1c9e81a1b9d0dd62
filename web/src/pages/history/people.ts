/** People are matched by name. Someone who gave none is known by their device. */
import type { Merged, PlayedGame, Player } from '../../device/history/game';
import { deviceMark } from '../../device/history/owner';
import { nameOf, UNNAMED, YOU, type Name } from '../../language';
import { keyOf } from '../../text/names';

type Someone = Pick<Player, 'name' | 'unnamed'>;

/** Gives the person that a player is counted as. `called` words one for a reader. */
export type PersonOf = (player: Someone) => string;

/** A private character, which sets a device's mark apart from names. */
const DEVICE = '\uE001';

export const spellingOf = ({ name, unnamed }: Someone) =>
  unnamed === undefined ? name : DEVICE + unnamed;
export const hasName = (person: string) => !person.startsWith(DEVICE);

/** Enough of a device's mark to tell two unnamed people apart. */
const numbered = (word: string, person: string) =>
  `${word} ${person.slice(1, 4).toUpperCase()}`.trim();

export function called(person: string): Name {
  if (hasName(person)) return person;
  return person === DEVICE + deviceMark() ? YOU : numbered(nameOf(UNNAMED), person);
}

export const inEnglish = (person: string) =>
  hasName(person) ? person : numbered('Player', person);

/** Their keys may have been made when fewer spellings were taken for one. */
const aliasesIn = (merged: Merged) =>
  new Map(Object.entries(merged).map(([key, name]) => [keyOf(key), name]));

/** The games are newest first, and a person goes by their latest spelling. */
export function namer(games: PlayedGame[], merged: Merged): PersonOf {
  const aliases = aliasesIn(merged);
  const latest = new Map<string, string>();
  const found = new Map<string, string>();
  const spellings = new Set(games.flatMap(({ players }) => players.map(spellingOf)));
  for (const name of spellings) if (!latest.has(keyOf(name))) latest.set(keyOf(name), name);
  return (player) => {
    const spelling = spellingOf(player);
    if (!found.has(spelling)) {
      const name = aliases.get(keyOf(spelling)) ?? spelling;
      found.set(spelling, latest.get(keyOf(name)) ?? name);
    }
    return found.get(spelling)!;
  };
}

/** Count `other` as `name`, and so too whatever was counted as `other`. There are never chains. */
export function mergedWith(merged: Merged, other: string, name: string): Merged {
  const aliases = aliasesIn(merged);
  const main = aliases.get(keyOf(name)) ?? name;
  if (keyOf(other) === keyOf(main) || aliases.has(keyOf(other))) return merged;
  for (const [key, to] of aliases) if (keyOf(to) === keyOf(other)) aliases.set(key, main);
  return Object.fromEntries(aliases.set(keyOf(other), main));
}

/** Two names are one person if either device says so. */
export const joined = (ours: Merged, theirs: Merged): Merged =>
  Object.entries(theirs).reduce(
    (all, [other, name]) => mergedWith(all, aliasesIn(all).get(keyOf(other)) ?? other, name),
    ours,
  );

export const split = (merged: Merged, key: string): Merged =>
  Object.fromEntries(Object.entries(merged).filter(([each]) => each !== key));
