import { partsOf } from '../games';
import type { Frame, View } from '../protocol';

export const inWords = (view: View, move: string) => partsOf(view.game).inWords(view, move);

/** What has just happened. */
export function sentenceAt({ news }: Frame): string {
  return news.map(({ text }) => text).join(' ') || 'The cards were shuffled.';
}
