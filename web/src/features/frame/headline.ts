/** What to say of the things that have just happened together. */
import { sentences, t, withoutMarks } from '../../language';
import type { News } from '../../protocol';

/** About what the bar's two lines hold on a phone. */
const BAR_LETTERS = 40;

/** A Chinese character is as wide as two letters. */
export const isLong = (text: string) =>
  withoutMarks(text).replace(/\p{Script=Han}/gu, '..').length > BAR_LETTERS;

/** The news up to a blind flip, without what came of it. */
export function untilFlip(news: News[]): News[] {
  const flip = news.findIndex(({ kind }) => kind === 'flip');
  return flip < 0 ? news : news.slice(0, flip + 1);
}

/** The bar's line: the last two sentences if they fit. A timeout joins the move that it forced. */
export function lastMove(news: News[], over: boolean): string {
  const said = news.flatMap(({ kind, text }, at) => {
    if (kind === 'timeout') return [];
    return news[at - 1]?.kind === 'timeout' ? t('frame-out-of-time', { move: text }) : text;
  });
  const both = sentences(...said.slice(-2));
  return over || isLong(both) ? (said.at(-1) ?? '') : both;
}
