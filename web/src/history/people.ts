/** People are matched by name. */
import type { Merged, PlayedGame } from '../archive/game';

/** Spellings that differ only in letter case or spaces are one name. */
export const keyOf = (name: string): string =>
  name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** Gives the name that a spelling is counted under. The games are newest first. */
export function namer(games: PlayedGame[], merged: Merged): (name: string) => string {
  const aliases = new Map(Object.entries(merged));
  const latest = new Map<string, string>();
  const found = new Map<string, string>();
  const spellings = new Set(games.flatMap(({ players }) => players.map(({ name }) => name)));
  for (const name of spellings) if (!latest.has(keyOf(name))) latest.set(keyOf(name), name);
  return (spelling) => {
    if (!found.has(spelling)) {
      const name = aliases.get(keyOf(spelling)) ?? spelling;
      found.set(spelling, latest.get(keyOf(name)) ?? name);
    }
    return found.get(spelling)!;
  };
}

/** Count `other` as `name`, and so too whatever was counted as `other`. There are never chains. */
export function mergedWith(merged: Merged, other: string, name: string): Merged {
  const aliases = new Map(Object.entries(merged));
  const main = aliases.get(keyOf(name)) ?? name;
  if (keyOf(other) === keyOf(main) || aliases.has(keyOf(other))) return merged;
  for (const [key, to] of aliases) if (keyOf(to) === keyOf(other)) aliases.set(key, main);
  return Object.fromEntries(aliases.set(keyOf(other), main));
}

export const split = (merged: Merged, key: string): Merged =>
  Object.fromEntries(Object.entries(merged).filter(([each]) => each !== key));
