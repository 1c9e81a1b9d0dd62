/** A finished game is told from its result, since people come and go once it is over. */
import { t } from '../language';
import type { Finisher, Result, SeatInfo } from '../protocol';
import type { GameState } from '../table/game';

function seatFor({ name, avatar, bot }: Finisher): SeatInfo {
  const settled = { free: false, present: true, minded: false, stand_in: null, shares_with: null };
  return { name, avatar, bot, ...settled, host: false, owner: false, wins: 0, handicap_ms: 0 };
}

/** The state to draw and speak a game from: once it is over, with those who played in the seats. */
export function asPlayed(now: GameState): GameState {
  const { table, view, you } = now;
  if (!now.over || !table.result) return now;
  return {
    ...now,
    table: { ...table, seats: table.result.players.map(seatFor) },
    you: { ...you, seat: you.played },
    // The rules know nothing of a game that the table ended for going round in circles.
    view: { ...view, over: true, ...('turn' in view && { turn: null }) },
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
