import type { Catalog, GameInfo } from '../protocol';
import type { GameName } from '../felt/game';

export type Game = GameInfo & { name: GameName };

export const gamesOf = (catalog: Catalog) => catalog.games as Game[];

export function gameNamed(catalog: Catalog, name: string): Game {
  return gamesOf(catalog).find((game) => game.name === name)!;
}

/** The levels worth playing against. The random bot is only a yardstick for the others. */
export function opponentLevels(catalog: Catalog): string[] {
  return catalog.levels.filter((level) => level !== 'random');
}
