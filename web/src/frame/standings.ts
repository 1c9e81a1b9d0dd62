/** A result as a table, by what really decided it. */
import type { GameView } from '../games/game';
import type { Finisher, Result } from '../protocol';
import { winnerOf } from './finished';

export interface Standings {
  /** The one that decides comes first. */
  columns: string[];
  /** Best first, with a figure for each column. */
  rows: (Finisher & { seat: number; figures: number[] })[];
  /** Why it ended as it did, where the figures alone do not say. */
  reason: string | null;
}

export const REPETITION = 'The same position came round five times, so the game has no winner.';

function reasonOf(result: Result, view: GameView): string | null {
  if (result.ending === 'repetition') return REPETITION;
  const name = winnerOf(result)?.name;
  if (view.game === 'kaboom') {
    if (view.rules.ending !== 'last-left') return `${name} went out first.`;
    const last = result.players.find((_, seat) => !view.out.includes(seat));
    return `${name} went out first, and ${last?.name} was the last one left.`;
  }
  if (view.game !== 'countdown') return null;
  if (view.playoff) return `It was a tie, and ${name} won the play-off. Its points are not added.`;
  return view.rounds === null ? 'Rounds won decide the game, not points.' : null;
}

export function standingsOf(result: Result, view: GameView): Standings {
  const wins = view.game === 'countdown' && view.rounds === null ? view.wins : null;
  const rows = result.players
    .map((player, seat) => {
      const figures = wins ? [wins[seat], player.score] : [player.score];
      return { ...player, seat, figures };
    })
    .sort(
      (a, b) => Number(b.won) - Number(a.won) || b.figures[0] - a.figures[0] || b.score - a.score,
    );
  const columns = wins ? ['Rounds won', 'Points'] : ['Score'];
  return { columns, rows, reason: reasonOf(result, view) };
}
