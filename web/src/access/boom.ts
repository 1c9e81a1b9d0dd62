import { cardName } from '../art/faces';
import type { GameState } from '../games/game';
import type { BoomView } from '../protocol';
import { counted } from '../ui/words';
import { anyOf, listCards, sentences, type Script } from './script';

/** The count, and whatever stands in the way of playing on it. */
export function countOf({ view, table }: GameState<BoomView>): string {
  if (!view.count) return 'There is no count.';
  return sentences(
    `Count ${view.count}${view.sheltered ? ', sheltered' : ''}.`,
    view.paused_by !== null && `${table.seats[view.paused_by].name} paused.`,
  );
}

/** The keys play slots, and only the page knows which card lies in which. */
function slots(): string[] {
  return [...document.querySelectorAll('[data-slot]')].map(
    (slot) => slot.querySelector('.card')?.getAttribute('aria-label') ?? 'empty',
  );
}

export const boom: Script<BoomView> = {
  hand: ({ view }) =>
    `From slot 1: ${slots().join(', ')}. ${view.reserve_sizes[view.seat!]} to draw.`,

  pile(now) {
    const wanted = now.view.wanted.map((number) => `a ${number}`);
    return sentences(countOf(now), wanted.length > 0 && `It takes ${anyOf(wanted)}.`);
  },

  score: ({ view }, seat) =>
    `${counted(view.scores[seat], 'point')}, ` +
    counted(view.hand_sizes[seat] + view.reserve_sizes[seat], 'card'),

  goal: ({ view }) => `First to ${view.rules.target}.`,

  prompt(now) {
    const cards = now.legal.filter((move) => move !== 'resume').map((move) => move.split(' ')[0]);
    const held = slots();
    const choices = [...new Set(cards)].map(
      (card) => `${listCards([card])} in slot ${held.indexOf(cardName(card)) + 1}`,
    );
    if (now.legal.includes('resume')) return `Your Pause: play ${anyOf([...choices, 'Resume'])}.`;
    return now.table.paced
      ? `Count ${now.view.count}. Choose ${anyOf(choices)}, or pass.`
      : `You can play ${anyOf(choices)}.`;
  },

  keys: [
    ['1 to 5', 'Play that slot. A Wild goes down'],
    ['Shift + 1 to 5', 'Play a Wild up'],
  ],
};
