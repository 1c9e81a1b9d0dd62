import { partsOf } from '../games';
import { number, sentences, t } from '../language';
import type { Frame, View } from '../protocol';

export const inWords = (view: View, move: string) => partsOf(view.game).inWords(view, move);

export const percent = (share: number) => number(share, { style: 'percent' });

/** What has just happened. */
export function sentenceAt({ news }: Frame): string {
  return sentences(...news.map(({ text }) => text)) || t('review-shuffled');
}
