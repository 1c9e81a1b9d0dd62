/** Which sounds a new state calls for, and when, so that they keep time with the table. */
import { isCalled } from '../access/turn';
import { partsOf } from '../../games';
import type { News } from '../../protocol';
import type { GameState, GameView } from '../../felt/game';
import type { Cue } from '../../felt/parts';

/** The sound of a piece of news, and how long whatever comes next should wait. */
function cueOf(news: News, view: GameView): Cue | undefined {
  if (news.kind === 'deal') return ['deal', 500];
  if (news.kind === 'repetition') return ['fizzle', 0];
  if (news.kind === 'win')
    return [view.seat === null || news.seat === view.seat ? 'win' : 'end', 0];
  return partsOf(view.game).cueOf(news);
}

/** Each sound, with its delay. */
export function cuesOf(now: GameState, before: GameState | undefined): Cue[] {
  const cues: Cue[] = [];
  let delay = 0;
  // A table drawn afresh in mid-game, as on a shared device, has news that was already heard.
  const news = now.news.filter(({ kind }) => before || kind === 'deal');
  for (const item of news) {
    const cue = cueOf(item, now.view);
    if (!cue) continue;
    cues.push([cue[0], delay]);
    delay += cue[1];
  }
  if (before?.wait?.kind === 'ready' && !now.wait && !now.table.break_by) cues.push(['go', 0]);
  if (isCalled(now) && !(before && isCalled(before))) cues.push(['turn', delay]);
  return cues;
}

/** When each light of the 3-2-1 comes on, given the time that is left. The first is on already. */
export function lightTimes(ms: number): number[] {
  return [0, ...[ms - 2000, ms - 1000].filter((delay) => delay > 0)];
}
