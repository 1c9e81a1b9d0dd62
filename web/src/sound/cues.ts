/** Which sounds a new state calls for, and when, so that they keep time with the table. */
import { isCalled } from '../access/turn';
import type { GameState } from '../games/game';
import type { News } from '../protocol';
import { FLIP_MS } from '../table/motion';
import type { SoundName } from './sounds';

/** A sound, and its delay in milliseconds. */
export type Cue = [SoundName, number];

/** For each kind of news: its sound, and how long whatever comes next should wait. */
const BY_KIND: Record<string, Cue> = {
  deal: ['deal', 500],
  reshuffle: ['deal', 500],
  play: ['card', 400],
  lead: ['card', 200],
  ready: ['card', 200],
  discard: ['card', 200],
  flip: ['card', FLIP_MS],
  take: ['draw', 250],
  draw: ['draw', 250],
  pickup: ['pickup', 500],
  pause: ['block', 250],
  shelter: ['block', 250],
  skip: ['block', 250],
  boom: ['boom', 600],
  clear: ['clear', 700],
  countdown: ['launch', 1600],
  blastoff: ['launch', 1600],
  dead: ['fizzle', 700],
  repetition: ['fizzle', 0],
  out: ['out', 450],
  win: ['win', 0],
};

function soundOf({ kind, seat, amount }: News, own: number | null): SoundName {
  const [name] = BY_KIND[kind];
  if (name === 'launch' && !amount) return 'fizzle';
  return name === 'win' && own !== null && seat !== own ? 'end' : name;
}

export function cuesOf(now: GameState, before: GameState | undefined): Cue[] {
  const cues: Cue[] = [];
  let delay = 0;
  // A table drawn afresh in mid-game, as on a shared device, has news that was already heard.
  const news = now.news.filter(({ kind }) => (before ? kind in BY_KIND : kind === 'deal'));
  for (const item of news) {
    cues.push([soundOf(item, now.view.seat), delay]);
    delay += BY_KIND[item.kind][1];
  }
  if (before?.wait?.kind === 'ready' && !now.wait && !now.table.break_by) cues.push(['go', 0]);
  if (isCalled(now) && !(before && isCalled(before))) cues.push(['turn', delay]);
  return cues;
}

/** When each light of the 3-2-1 comes on, given the time that is left. The first is on already. */
export function lightTimes(ms: number): number[] {
  return [0, ...[ms - 2000, ms - 1000].filter((delay) => delay > 0)];
}
