/** The swap works on six cards: the first three lie face up, and the rest are the hand. */
import { byRank, type Powers } from './cards';

export const ROW = 3;

export function exchange(six: string[], a: number, b: number): string[] {
  return six.with(a, six[b]).with(b, six[a]);
}

/** The cards that go on anything rank above the rest. The best is last. */
const GO_ANYWHERE = ['mirror', 'mirror-reverse', 'reset', 'wild', 'clear'];

/** The best three face up, where they will be needed. A card that can stay in its place does. */
export function suggest(six: string[], powers: Powers): string[] {
  const strength = (card: string) => GO_ANYWHERE.indexOf(powers[card]);
  const places = [...six.keys()];
  const best = places
    .toSorted((a, b) => strength(six[b]) - strength(six[a]) || byRank(six[b], six[a]))
    .slice(0, ROW);
  const rising = best.filter((place) => place >= ROW);
  const falling = places.filter((place) => place < ROW && !best.includes(place));
  return rising.reduce((cards, place, at) => exchange(cards, place, falling[at]), six);
}

export function readyMove(six: string[]): string {
  return `ready ${six.slice(0, ROW).sort(byRank).join(' ')}`;
}
