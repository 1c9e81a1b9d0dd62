import { tick } from 'svelte';
import type { CountdownView } from '../../protocol';
import type { GameState } from '../../felt/game';
import { fly } from '../../ui/motion';

/**
 * Fly the cards in this state's news. Call it while `table` still shows the state before, in which
 * the player held `held`.
 */
export async function flyNews(
  table: Element,
  { view, news }: GameState<CountdownView>,
  held: string[],
): Promise<void> {
  const find = (selector: string) => table.querySelector(selector);
  const all = (selector: string) => [...table.querySelectorAll(selector)];
  const pile = (name: number | string) => all(`[data-pile="${name}"] .card`);
  const group = (card?: string) => all(`[data-group="${card}"] .card`).at(-1);

  for (const { kind, seat, cards, amount } of news) {
    const own = seat === view.seat;
    const badge = find(`[data-seat="${seat}"]`);

    if (kind === 'discard') {
      const from = (own ? group(cards[0]) : badge)?.getBoundingClientRect();
      await tick();
      pile(amount)
        .slice(-cards.length)
        .forEach((card, i) => fly(card, { from, delay: i * 70 }));
    } else if (kind === 'take' || kind === 'draw') {
      const top = pile(kind === 'take' ? amount : 'deck').at(-1);
      if (own) {
        const from = top?.getBoundingClientRect();
        await tick();
        // Both hands are sorted, so the new card is where they first differ.
        fly(group(view.hand.find((card, i) => card !== held[i])), { from, duration: 420 });
      } else {
        fly(top, { to: badge, duration: 480 });
      }
    } else if (kind === 'deal') {
      await tick();
      const from = pile('deck').at(-1);
      [...all('[data-group] .card'), ...pile(0), ...pile(1)].forEach((card, i) =>
        fly(card, { from, delay: i * 40 }),
      );
    }
  }
}
