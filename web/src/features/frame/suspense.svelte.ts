import type { Session } from '../../net/session.svelte';
import type { News } from '../../protocol';
import { FLIP_MS } from '../../ui/motion';
import { untilFlip } from './headline';

/** Time to see how the game ended before the result covers it. */
const RESULT_DELAY_MS = 3000;
/** A reveal has everyone's hands and scores to read. */
const REVEAL_DELAY_MS = 7000;

/**
 * Holds back what the table has yet to show, and calls `showResult` a while after the game ends.
 * Call it while a component starts. It gives the headline, short of a blind flip's result for as
 * long as the card is being shown.
 */
export function keepSuspense(session: () => Session, showResult: () => void): () => News[] {
  const { headline } = $derived(session());
  let told = $derived(untilFlip(headline));
  $effect(() => {
    const whole = headline;
    const timer = setTimeout(() => (told = whole), FLIP_MS);
    return () => clearTimeout(timer);
  });

  const over = $derived(session().latest?.over);
  const revealed = $derived(headline.some(({ kind }) => kind === 'reveal'));
  $effect(() => {
    if (!over) return;
    const timer = setTimeout(showResult, revealed ? REVEAL_DELAY_MS : RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  });

  return () => told;
}
