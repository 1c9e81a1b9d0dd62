import { cardName } from '../../art/faces';
import type { BoomView } from '../../protocol';
import type { GameState } from '../../table/game';
import type { Script } from '../../table/parts';
import { anyOf, counted, listCards, sentences } from '../../ui/words';

/** The count, and whatever stands in the way of playing on it. */
function countOf({ view, table }: GameState<BoomView>): string {
  if (!view.count) return 'There is no count.';
  return sentences(
    `Count ${view.count}${view.sheltered ? ', sheltered' : ''}.`,
    view.paused_by !== null && `${table.seats[view.paused_by].name} paused.`,
  );
}

/** The keys play slots, and only the page knows which card lies in which. */
function slots(): (string | undefined)[] {
  return [...document.querySelectorAll<HTMLElement>('[data-slot]')].map(
    ({ dataset }) => dataset.holds,
  );
}

const slotNames = () => slots().map((card) => (card ? cardName(card) : 'empty'));

function demand({ wanted }: BoomView): string {
  return wanted.length ? `It takes ${anyOf(wanted.map((number) => `a ${number}`))}.` : '';
}

export const script: Script<BoomView> = {
  hand: ({ view }) =>
    `From slot 1: ${slotNames().join(', ')}. ${view.reserve_sizes[view.seat!]} to draw.`,

  pile: (now) => sentences(countOf(now), demand(now.view)),

  demand,

  score: ({ view }, seat) =>
    `${counted(view.scores[seat], 'point')}, ` +
    counted(view.hand_sizes[seat] + view.reserve_sizes[seat], 'card'),

  goal: ({ view }) => `First to ${view.rules.target}.`,

  prompt(now) {
    const cards = now.legal.filter((move) => move !== 'resume').map((move) => move.split(' ')[0]);
    const held = slots();
    const choices = [...new Set(cards)].map(
      (card) => `${listCards([card])} in slot ${held.indexOf(card) + 1}`,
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
  drawing: ['play', 'lead', 'boom', 'pause', 'shelter'],
  race: {
    routine: ['play', 'lead', 'shelter', 'open', 'no-number', 'resume'],
    status: countOf,
    waitsFor: ({ legal }) => legal.includes('resume'),
  },
};
