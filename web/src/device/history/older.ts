/** Games as they were kept before they had a kind and a revision. */
import { loadProfile } from '../profile';
import { counts, type Copy, type Merged, type PlayedGame } from './game';
import { deviceMark, withUnnamed } from './owner';

export type OlderGame = Omit<PlayedGame, 'kind' | 'revision' | 'deletions'>;

/** What stood in the place of a name that had not been typed. */
const NO_NAME = 'You';

const isAlone = ({ code, players }: OlderGame) =>
  code !== null && players.filter(({ bot }) => !bot).length === 1;

function kindOf(game: OlderGame, record: object): PlayedGame['kind'] {
  if (game.code === null) return 'pad';
  if (game.daily) return 'daily';
  // Try again takes its first shuffles from a record, so it has no proof of them.
  return isAlone(game) && !('fairness' in record) ? 'practice' : 'played';
}

/** `mark` is of the device that it was played on, or '' if that is not known. */
export function renewed(game: OlderGame, record: object, mark: string): PlayedGame {
  const players = game.players.map((it) =>
    it.name === NO_NAME && isAlone(game) ? { ...it, unnamed: mark } : it,
  );
  return { ...game, players, kind: kindOf(game, record), revision: 0, deletions: 0 };
}

/** Who a device's games were played by, newest first. */
export const namesBehind = (games: PlayedGame[]): string[] =>
  games
    .filter(counts)
    .flatMap(({ own, players }) => players[own[0]]?.name ?? [])
    .filter((it) => it !== NO_NAME);

/** This device's own database. Each game comes with its record. */
export function renewedHere(older: [OlderGame, object][], merged: Merged): Copy[] {
  const { name, tickets, pageTables = [], padKept } = loadProfile();
  const codes = new Set<string | null>([...pageTables, ...tickets.map(({ code }) => code)]);
  // An import left no trace but games from tables unknown here, played under another name.
  const strange = older
    .map(([game, record]) => renewed(game, record, ''))
    .filter(({ code }) => !codes.has(code));
  const mixed = namesBehind(strange).some((it) => it !== name);
  const mark = deviceMark();
  const byHand = merged[NO_NAME.toLowerCase()];
  const games = older.map(([game, record]) => {
    const here = codes.has(game.code) || game.id === padKept?.id;
    const whose = here || !mixed ? mark : '';
    // The device that a game was played on knows best.
    const fresh = { ...renewed(game, record, whose), revision: Number(here) };
    return byHand ? withUnnamed(fresh, whose, { name: byHand, unnamed: undefined }) : fresh;
  });
  const wasDeleted = padKept && !games.some(({ id }) => id === padKept.id);
  return wasDeleted ? [...games, { id: padKept.id, revision: 0, deletions: 1 }] : games;
}
