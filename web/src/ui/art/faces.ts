import { t } from '../../language';
import type { IconName } from './icons';
import { burst, disc, flower, polygon } from './shapes';

/** How a value looks. No two values in one game share a shape, so colour is never the only cue. */
export interface Face {
  colour: string;
  shape: string;
  /** Drawn in place of a numeral. */
  icon?: IconName;
}

/** The banner on a number that the rules make special. */
export interface Mark {
  readonly word: string;
  icon: IconName;
}

const face = (colour: string, shape: string): Face => ({ colour: `var(--${colour})`, shape });

const zero = face('lime', 'M-29-10a29 29 0 0 1 58 0v20a29 29 0 0 1-58 0z');
const one = face('red', disc(0, 0, 35));
const two = face('mustard', polygon(4, 42));
const three = face('teal', 'M0-50 40 31H-40z');

const FACES: Record<string, Face> = {
  0: zero,
  1: one,
  2: two,
  3: three,
  4: face('sky', 'M-31-31h62v62h-62z'),
  5: face('violet', polygon(5, 39)),
  6: face('orange', polygon(6, 39)),
  7: face('lime', 'M0-37 32-28V4Q32 29 0 41-32 29-32 4v-32z'),
  8: face('pink', flower(8, 31, 13)),
  9: face('teal', 'M-20-37h40v17h17v40H20v17h-40V20h-17v-40h17z'),
  10: face('orange', burst(12, 42, 32)),
  J: face('sky', 'M-31 34V-6a31 31 0 0 1 62 0v40z'),
  Q: face('pink', flower(4, 30, 22)),
  K: face('lime', 'M-32 34-37-38l21 11L0-44l16 17 21-11-5 72z'),
  A: one,
};

/** `specials` are the game's own faces. */
export function faceOf(card: string, specials: Record<string, Face> = {}): Face {
  const found = specials[card] ?? FACES[card];
  if (!found) throw new Error(`The card "${card}" has no face. Add it to its game's look.`);
  return found;
}

/** A card as it is read aloud: "7", "Queen", "Shelter", "3, Wild". */
export function cardName(card: string | null, mark?: Mark): string {
  if (card === null) return t('face-down-card');
  return mark ? t('card-with-mark', { card, mark: mark.word }) : t('art-card', { card });
}
