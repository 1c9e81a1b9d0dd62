/** Whose games these are, where their player gave no name. */
import { deviceSecret, loadProfile } from '../profile';
import type { PlayedGame, Player } from './game';
import { hashOf } from './identity';

/** It goes into files, which the secret itself must not. */
export const deviceMark = () => hashOf(['history', deviceSecret()]);

/** A new revision, in which `change` is made to whoever played unnamed on the marked device. */
export function withUnnamed<Game extends PlayedGame>(
  game: Game,
  mark: string,
  change: Partial<Player>,
): Game {
  if (!game.players.some(({ unnamed }) => unnamed === mark)) return game;
  const players = game.players.map((it) => (it.unnamed === mark ? { ...it, ...change } : it));
  return { ...game, players, revision: game.revision + 1 };
}

/** The revisions that give this device's player the name that they have since typed. */
export function namings(games: PlayedGame[]): PlayedGame[] {
  const { name } = loadProfile();
  if (!name) return [];
  const mark = deviceMark();
  return games
    .map((game) => withUnnamed(game, mark, { name, unnamed: undefined }))
    .filter((game, at) => game !== games[at]);
}
