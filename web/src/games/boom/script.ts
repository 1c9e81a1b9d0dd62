import { cardName } from '../../ui/art/faces';
import { anyOf, listOf, sentences, t } from '../../language';
import { whoAt } from '../../net/reader';
import type { BoomView } from '../../protocol';
import type { GameState } from '../../felt/game';
import { can } from '../../felt/moves';
import type { Script } from '../../felt/parts';

/** The count, and whatever stands in the way of playing on it. */
function countOf({ view, table, you }: GameState<BoomView>): string {
  if (!view.count) return t('boom-say-no-count');
  return sentences(
    t(view.sheltered ? 'boom-say-count-sheltered' : 'boom-say-count', { count: view.count }),
    view.paused_by !== null &&
      t('boom-say-paused', { name: whoAt({ table, you }, view.paused_by) }),
  );
}

/** The keys play slots, and only the page knows which card lies in which. */
function slots(): (string | undefined)[] {
  return [...document.querySelectorAll<HTMLElement>('[data-slot]')].map(
    ({ dataset }) => dataset.holds,
  );
}

function slotNames(): string {
  return listOf(slots().map((card) => (card ? cardName(card) : t('boom-say-empty'))));
}

function demand({ wanted }: BoomView): string {
  return wanted.length ? t('boom-say-takes', { cards: wanted.map(String) }) : '';
}

export const script: Script<BoomView> = {
  hand: ({ view }) =>
    t('boom-say-hand', { slots: slotNames(), count: view.reserve_sizes[view.seat!] }),

  pile: (now) => sentences(countOf(now), demand(now.view)),

  demand,

  score: ({ view }, seat) =>
    t('boom-say-score', {
      points: view.scores[seat],
      count: view.hand_sizes[seat] + view.reserve_sizes[seat],
    }),

  goal: ({ view }) => t('boom-say-goal', { points: view.rules.target }),

  prompt(now) {
    const cards = now.parts.flatMap((move) => move.cards);
    const held = slots();
    const choices = [...new Set(cards)].map((card) =>
      t('boom-say-choice', { card, slot: held.indexOf(card) + 1 }),
    );
    if (can(now.parts, 'resume')) {
      return t('boom-say-pause', { choices: anyOf([...choices, t('boom-resume')]) });
    }
    return now.table.paced
      ? t('boom-say-choose', { count: now.view.count, choices: anyOf(choices) })
      : t('boom-say-can-play', { choices: anyOf(choices) });
  },

  keys: () => [
    [t('boom-keys-digits'), t('boom-keys-digits-do')],
    [t('boom-keys-shift'), t('boom-keys-shift-do')],
  ],
  drawing: ['play', 'lead', 'boom', 'pause', 'shelter'],
  halfway: [],
  details: [],
  race: {
    routine: ['play', 'lead', 'shelter', 'open', 'no-number', 'resume'],
    status: countOf,
    waitsFor: ({ parts }) => can(parts, 'resume'),
  },
};
