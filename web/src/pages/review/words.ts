import { partsOf } from '../../games';
import { number, phraseOf, retold, sentences, t, UNNAMED, YOU, type Name } from '../../language';
import type { Frame, MoveParts, Replay, View } from '../../protocol';

export const inWords = (view: View, move: MoveParts) => partsOf(view.game).inWords(view, move);

export const percent = (share: number) => number(share, { style: 'percent' });

/** What to call each player while one seat is reviewed. The `expert` has a person's seat. */
export function namesIn(
  { players, person, unnamed }: Replay,
  reviewed: number,
  expert: boolean,
): Name[] {
  return players.map((name, seat) => {
    if (expert && seat === person) return phraseOf('daily-expert');
    if (!unnamed || seat !== person) return name;
    return seat === reviewed ? YOU : UNNAMED;
  });
}

/** What has just happened. */
export function sentenceAt({ news }: Frame, names: Name[]): string {
  return (
    sentences(...news.map((item) => retold(item, (seat) => names[seat]).text)) ||
    t('review-shuffled')
  );
}
