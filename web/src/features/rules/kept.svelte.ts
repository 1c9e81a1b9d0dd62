/** The rules that this device last played each game by, and the presets that its people have named. */
import type { GameInfo, CheckedRules } from '../../protocol';
import { load, save } from '../../device/storage';
import type { Rules } from './house';

export interface OwnPreset {
  name: string;
  rules: Rules;
}

export const LONGEST_PRESET_NAME = 30;

interface Kept {
  last: Record<string, CheckedRules | undefined>;
  presets: Record<string, OwnPreset[] | undefined>;
  /** Of the people who last shared this device. */
  names: string[];
}

const stored = (): Kept => ({ last: {}, presets: {}, names: [], ...load<Kept>('rules') });

let kept = $state.raw(stored());
let unsaved = false;

// Another tab has changed them.
globalThis.addEventListener?.('storage', () => unsaved || (kept = stored()));

/** Whether the browser agreed to keep it. If not, it lasts as long as the page. */
function change(changes: Partial<Kept>): boolean {
  kept = { ...kept, ...changes };
  unsaved = !save('rules', kept);
  return !unsaved;
}

export const lastOf = (game: GameInfo): CheckedRules =>
  kept.last[game.name] ?? { seats: game.solo_seats, rules: {} };

export const keepLast = (game: string, last: CheckedRules) =>
  change({ last: { ...kept.last, [game]: last } });

export const lastNames = (): string[] => kept.names;
export const keepNames = (names: string[]) => change({ names });

export const ownPresets = (game: string): OwnPreset[] => kept.presets[game] ?? [];

export const isSameName = (one: string, other: string) =>
  one.localeCompare(other, undefined, { sensitivity: 'accent' }) === 0;

const without = (game: string, name: string) =>
  ownPresets(game).filter((preset) => !isSameName(preset.name, name));

const setPresets = (game: string, presets: OwnPreset[]) =>
  change({ presets: { ...kept.presets, [game]: presets } });

/** It replaces any of the same name. */
export const keepPreset = (game: string, preset: OwnPreset) =>
  setPresets(game, [...without(game, preset.name), preset]);

export const dropPreset = (game: string, name: string) => setPresets(game, without(game, name));
