import { untrack } from 'svelte';
import { sound } from '../../ui/sound/speaker';
import type { GameState } from '../../felt/game';
import { cuesOf, lightTimes } from './cues';

/** Plays the sounds of a game as its states come. Call it while a component starts. */
export function playSoundtrack(latest: () => GameState): void {
  let before: GameState | undefined;
  $effect(() => {
    const now = latest();
    untrack(() => cuesOf(now, before).forEach((cue) => sound(...cue)));
    before = now;
  });

  // On timers, since a break can cut the 3-2-1 short.
  const starting = $derived(latest().wait?.kind === 'ready');
  $effect(() => {
    if (!starting) return;
    const times = lightTimes(untrack(() => latest().wait?.ms ?? 0));
    const timers = times.map((delay) => setTimeout(() => sound('tick'), delay));
    return () => timers.forEach(clearTimeout);
  });
}
