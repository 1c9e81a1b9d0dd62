/** A result as a table, by what really decided it. */
import { partsOf } from '../../games';
import { t, YOU, type Name } from '../../language';
import { labelOf } from '../../net/reader';
import type { Finisher, Result } from '../../protocol';
import type { GameView } from '../../felt/game';

export interface Standings {
  /** The one that decides comes first. */
  columns: string[];
  /** Best first, with a figure for each column. */
  rows: (Finisher & { seat: number; label: Name; figures: number[] })[];
  /** Why it ended as it did, where the figures alone do not say. */
  reason: string | null;
}

function reasonOf(result: Result, view: GameView, reader: number | null): string | null {
  const names = result.players.map(({ name }, seat) => (seat === reader ? YOU : name));
  const winner = names.find((_, seat) => result.players[seat].won);
  if (result.ending === 'repetition') {
    return winner ? t('results-repetition-won') : t('results-repetition');
  }
  return winner ? partsOf(view.game).reasonOf(view, names, winner) : null;
}

export function standingsOf(
  result: Result,
  view: GameView,
  reader: number | null = null,
): Standings {
  const ranking = partsOf(view.game).rankingOf(view);
  const rows = result.players
    .map((player, seat) => {
      const figures = ranking ? [ranking.figures[seat], player.score] : [player.score];
      return { ...player, seat, label: labelOf(player, seat === reader), figures };
    })
    .sort(
      (a, b) => Number(b.won) - Number(a.won) || b.figures[0] - a.figures[0] || b.score - a.score,
    );
  const columns = ranking ? [ranking.title, t('results-points')] : [t('results-score')];
  return { columns, rows, reason: reasonOf(result, view, reader) };
}
