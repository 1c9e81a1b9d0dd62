import type { News } from '../../protocol';

/** What the move that ended a hand scored for whoever went out. It may have been a Boom too. */
export function lastPoints(news: News[]): { forBoom: number; forOut: number } {
  const at = news.findIndex(({ kind }) => kind === 'out');
  if (at < 0) return { forBoom: 0, forOut: 0 };
  const boom = news[news[at - 1]?.kind === 'lead' ? at - 2 : at - 1];
  const boomed = boom?.kind === 'boom' && boom.seat === news[at].seat;
  return { forBoom: boomed ? boom.amount : 0, forOut: news[at].amount };
}
