/** Finds a game's look by its name. It is apart from the rest, so that the home page stays light. */
import type { Look } from '../ui/art/look';
import { find } from './find';

const found = import.meta.glob<Look>('./*/look.ts', { eager: true, import: 'look' });

export const lookOf = (game: string): Look => find(found, game, 'look.ts');
