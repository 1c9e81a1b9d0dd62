import type { Catalog, GameInfo } from '../protocol';
import type { GameName } from './game';

export type Game = GameInfo & { name: GameName };

export const gamesOf = (catalog: Catalog) => catalog.games as Game[];

export function gameNamed(catalog: Catalog, name: string): Game {
  return gamesOf(catalog).find((game) => game.name === name)!;
}

/** The levels worth playing against. The random bot is only a yardstick for the others. */
export function opponentLevels(catalog: Catalog): string[] {
  return catalog.levels.filter((level) => level !== 'random');
}

/** Each game's colour, and three cards that give its flavour. */
export const POSTERS: Record<GameName, { colour: string; cards: string[] }> = {
  boom: { colour: 'var(--orange)', cards: ['2', '1', 'boom'] },
  kaboom: { colour: 'var(--mustard)', cards: ['8', 'K', '10'] },
  countdown: { colour: 'var(--teal)', cards: ['3', '2', '1'] },
};
