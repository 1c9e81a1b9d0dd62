/** A finished game is told from its result, since people come and go once it is over. */
import { t } from '../../language';
import { sharesDevice } from '../../net/reader';
import type { Finisher, Result, SeatInfo } from '../../protocol';
import type { GameState } from '../../felt/game';

function seatFor({ name, unnamed, avatar, bot }: Finisher, shares_with: number | null): SeatInfo {
  const settled = {
    free: false,
    present: true,
    minded: false,
    stand_in: null,
    shares_with,
    unnamed,
  };
  return { name, avatar, bot, ...settled, host: false, owner: false, wins: 0, handicap_ms: 0 };
}

/** The state to draw and speak a game from: once it is over, with those who played in the seats. */
export function asPlayed(now: GameState): GameState {
  const { table, you } = now;
  if (!now.over || !table.result) return now;
  // A result does not say who shared a device, and it matters only whether the reader does.
  const sharer = sharesDevice(now) ? you.played : null;
  const seats = table.result.players.map((it, seat) => seatFor(it, seat === sharer ? seat : null));
  return {
    ...now,
    table: { ...table, seats },
    you: { ...you, seat: you.played },
  };
}

export const winnerOf = ({ players }: Result) => players.find(({ won }) => won);

export function titleOf(result: Result): string {
  const winner = winnerOf(result);
  return winner ? t('results-wins', { name: winner.name }) : t('results-nobody-wins');
}

/** The name that a game's record is saved under. */
export const fileOf = (code: string, { game, number }: Result) => `${game}-${code}-${number}.json`;

/** Someone who did not play is shown the winner's game. */
export function reviewPath(code: string, { number, players }: Result, played: number | null) {
  const winner = players.findIndex(({ won }) => won);
  return `/review/${code}?game=${number}&seat=${played ?? Math.max(winner, 0)}`;
}
