/** The rules that this device last played each game by, and the presets that its people have named. */
import type { GameInfo, CheckedRules } from '../../protocol';
import { save, watched } from '../../device/store';
import type { Rules } from './house';

export interface OwnPreset {
  name: string;
  rules: Rules;
}

export const LONGEST_PRESET_NAME = 30;

interface Saved {
  last: Record<string, CheckedRules | undefined>;
  presets: Record<string, OwnPreset[] | undefined>;
  /** Of the people who last shared this device. */
  names: string[];
}

const stored = watched<Saved>('rules');
const saved = (): Saved => ({ last: {}, presets: {}, names: [], ...stored() });
const change = (changes: Partial<Saved>) => save('rules', { ...saved(), ...changes });

export const lastOf = (game: GameInfo): CheckedRules =>
  saved().last[game.name] ?? { seats: game.solo_seats, rules: {} };

export const keepLast = (game: string, last: CheckedRules) =>
  change({ last: { ...saved().last, [game]: last } });

export const lastNames = (): string[] => saved().names;
export const keepNames = (names: string[]) => change({ names });

/** By game. */
export const allPresets = () => saved().presets;
export const ownPresets = (game: string): OwnPreset[] => saved().presets[game] ?? [];

export const isSameName = (one: string, other: string) =>
  one.localeCompare(other, undefined, { sensitivity: 'accent' }) === 0;

/** The name itself, or else the first of "Name 2", "Name 3" and so on that no preset has. */
export function freeName(game: string, name: string): string {
  let free = name;
  for (let number = 2; ownPresets(game).some((it) => isSameName(it.name, free)); number++)
    free = `${name.slice(0, LONGEST_PRESET_NAME - 3)} ${number}`;
  return free;
}

const without = (game: string, name: string) =>
  ownPresets(game).filter((preset) => !isSameName(preset.name, name));

const setPresets = (game: string, presets: OwnPreset[]) =>
  change({ presets: { ...saved().presets, [game]: presets } });

/** It replaces any of the same name. */
export const keepPreset = (game: string, preset: OwnPreset) =>
  setPresets(game, [...without(game, preset.name), preset]);

export const dropPreset = (game: string, name: string) => setPresets(game, without(game, name));
