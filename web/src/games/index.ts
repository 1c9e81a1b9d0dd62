/** Finds a game's parts by its name. A new game needs only its own folder here. */
import type { GameParts } from '../felt/parts';
import { find } from './find';

const found = import.meta.glob<GameParts>('./*/parts.ts', { eager: true, import: 'parts' });

export const partsOf = (game: string): GameParts => find(found, game, 'parts.ts');
