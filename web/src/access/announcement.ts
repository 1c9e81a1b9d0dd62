/** The one thing to say about a new state. */
import type { GameState } from '../games/game';
import type { BoomView } from '../protocol';
import { countOf } from './boom';
import { SCRIPTS } from './readouts';
import { listCards, sentences } from './script';
import { isCalled, isLive } from './turn';

export interface Announcement {
  text: string;
  /** It is only the count of a live race: if another comes first, this one is better unsaid. */
  fleeting: boolean;
}

/** In a live race, the count says all that matters about these, unless they are your own. */
const ROUTINE = ['play', 'lead', 'shelter', 'open', 'no-number', 'resume'];

function promptOf(now: GameState | undefined): string {
  return now && (isCalled(now) || now.you.nudge) ? SCRIPTS[now.view.game].prompt(now) : '';
}

/** The moves after which a card may come to hand unseen. */
const DRAWING = ['play', 'lead', 'boom', 'pause', 'shelter', 'draw'];

/** The cards that your own move brought you, which the news does not name. */
function drawn({ view, news }: GameState, before: GameState): string {
  const own = news.filter(({ seat, kind }) => seat === view.seat && DRAWING.includes(kind));
  // With the hand empty, any card that was played came from the table.
  if (!own.length || !view.hand.length) return '';
  const fresh = [...view.hand, ...own.flatMap(({ cards }) => cards)];
  for (const card of before.view.hand) {
    if (fresh.includes(card)) fresh.splice(fresh.indexOf(card), 1);
  }
  return fresh.length ? `You got ${listCards(fresh)}.` : '';
}

function haltOf({ table, wait }: GameState, before: GameState | undefined): string {
  if (before?.table.break_by && !table.break_by) return 'The break is over.';
  if (table.break_by && !before?.table.break_by) return `${table.break_by} called a break.`;
  if (before?.wait?.kind === 'ready' && !wait) return 'Go!';
  return wait?.kind === 'ready' && before?.wait?.kind !== 'ready' ? 'Get ready.' : '';
}

export function announcementOf(now: GameState, before: GameState | undefined): Announcement {
  const { view, news, wait, table } = now;
  const live = isLive(now);
  const told = news.filter(
    ({ kind, seat }) => !live || seat === view.seat || !ROUTINE.includes(kind),
  );
  const halt = haltOf(now, before);
  const running = !now.over && !table.break_by && (!wait || wait.kind === 'beat');
  const counting = live && running && (told.length < news.length || halt);
  const count = counting && countOf(now as GameState<BoomView>);

  // A prompt is repeated only when it is asked afresh: after your own move, or for a new beat.
  const prompt = promptOf(now);
  const afresh = news.some(({ seat }) => seat === view.seat || view.game === 'boom');
  const asked = (afresh || prompt !== promptOf(before)) && prompt;

  const texts = told.map(({ text }) => text);
  const text = sentences(...texts, before && drawn(now, before), halt, count, asked);
  return { text, fleeting: text === count };
}
