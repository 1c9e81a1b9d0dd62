/** Reads a table aloud. */
import { tick, untrack } from 'svelte';
import { language } from '../../language';
import type { News } from '../../protocol';
import { settings } from '../../device/settings.svelte';
import { findVoice, hush, speakNext } from '../../ui/sound/voice.svelte';
import type { GameState } from '../../felt/game';
import { Narrator } from './aloud';

/** Call it while a component starts. */
export function narrate(state: () => GameState, headline: () => News[], withheld: () => boolean) {
  const listener = $derived(`${settings.speech} ${language().code} ${!!findVoice()}`);
  /** Someone who has only just begun to hear it is told how things stand. */
  const narrator = $derived.by(() => {
    void listener;
    return new Narrator();
  });
  $effect(() => {
    const [teller, now, waits] = [narrator, state(), withheld()];
    untrack(() => {
      const { text, cuts } = teller.lineFor(now, headline(), waits);
      if (cuts) hush();
      speakNext(text);
    });
  });
}

/** For a screen that takes over the table: it is read once, after the news that led to it. */
export function readOnArrival(words: () => string): void {
  const text = untrack(words);
  const audible = $derived(settings.speech === 'on' && !!findVoice());
  $effect(() => {
    if (audible) tick().then(() => speakNext(text));
  });
}
