/** A frame as labelled rows of cards, all face up. */
import { goalOf } from '../games/countdown/goal';
import type { Frame } from '../protocol';
import { counted } from '../ui/words';

export interface Row {
  label: string;
  cards: string[];
  /** In play, even their owner could not see these. */
  unseen?: boolean;
}

export interface Spread {
  /** How the game stands, in a few words. */
  standing: string;
  detail: string;
  piles: Row[];
  seats: { note: string; rows: Row[] }[];
}

const row = (label: string, cards: string[]): Row => ({ label, cards });
const unseen = (label: string, cards: string[]): Row => ({ label, cards, unseen: true });

function pile(name: string, cards: string[], shown: number): Row {
  return row(cards.length > shown ? `${name} of ${cards.length}` : name, cards.slice(-shown));
}

export function spreadOf({ view, hands, face_down }: Frame): Spread {
  switch (view.game) {
    case 'boom':
      return {
        standing: view.count ? `Count ${view.count}` : 'No count',
        detail: `Hand ${view.deals}${view.sheltered ? ', sheltered' : ''}`,
        piles: [pile('Pile', view.pile, 4)],
        seats: hands.map((hand, seat) => ({
          note: counted(view.scores[seat], 'point'),
          rows: [
            row('Hand', view.dead_hands?.[seat] ?? hand),
            unseen('Reserve, next first', face_down[seat]),
          ],
        })),
      };
    case 'kaboom':
      return {
        standing: view.over ? 'Game over' : view.swapping.length ? 'The swap' : view.demand,
        detail: `${view.draw_size} to draw`,
        piles: [pile('Pile', view.pile, 4)],
        seats: hands.map((hand, seat) => ({
          note: view.out.includes(seat) ? 'Out' : '',
          rows: [
            row('Hand', hand),
            row('Face up', view.face_up[seat] ?? []),
            unseen('Face down', face_down[seat]),
          ],
        })),
      };
    case 'countdown':
      return {
        standing: goalOf(view),
        detail: `${view.draw_size} to draw`,
        piles: ['Left', 'Right'].map((side, at) => row(side, view.piles[at]?.slice(-1) ?? [])),
        seats: hands.map((hand, seat) => ({
          note: view.rounds ? counted(view.scores[seat], 'point') : counted(view.wins[seat], 'win'),
          rows: [row(`Hand, total ${hand.reduce((sum, card) => sum + Number(card), 0)}`, hand)],
        })),
      };
  }
}

/** What has just happened. */
export function sentenceAt({ news }: Frame): string {
  return news.map(({ text }) => text).join(' ') || 'The cards were shuffled.';
}
