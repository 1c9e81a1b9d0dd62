/** The one thing to say about a new state. */
import { partsOf } from '../../games';
import { sentences, t } from '../../language';
import { whoIs } from '../../net/reader';
import type { GameState } from '../../felt/game';
import { isCalled, liveRace } from './turn';

export interface Announcement {
  text: string;
  /** It is only the status of a live race: if another comes first, this one is better unsaid. */
  fleeting: boolean;
}

function promptOf(now: GameState | undefined): string {
  return now && (isCalled(now) || now.you.nudge) ? partsOf(now.view.game).script.prompt(now) : '';
}

/** The cards that your own move brought you, which the news does not name. */
function drawn({ view, news }: GameState, before: GameState): string {
  const { drawing } = partsOf(view.game).script;
  const own = news.filter(({ seat, kind }) => seat === view.seat && drawing.includes(kind));
  // With the hand empty, any card that was played came from the table.
  if (!own.length || !view.hand.length) return '';
  const fresh = [...view.hand, ...own.flatMap(({ cards }) => cards)];
  for (const card of before.view.hand) {
    if (fresh.includes(card)) fresh.splice(fresh.indexOf(card), 1);
  }
  return fresh.length ? t('access-you-got', { cards: fresh }) : '';
}

export function haltOf({ table, wait, you }: GameState, before: GameState | undefined): string {
  if (before?.table.break_by && !table.break_by) return t('access-break-over');
  if (table.break_by && !before?.table.break_by) {
    return t('access-break-called', { name: whoIs({ table, you }, table.break_by) });
  }
  if (before?.wait?.kind === 'ready' && !wait) return t('access-go');
  return wait?.kind === 'ready' && before?.wait?.kind !== 'ready' ? t('access-get-ready') : '';
}

export function announcementOf(now: GameState, before: GameState | undefined): Announcement {
  const { view, news, wait, table } = now;
  const live = liveRace(now);
  const told = news.filter(
    ({ kind, seat }) => !live || seat === view.seat || !live.routine.includes(kind),
  );
  const halt = haltOf(now, before);
  const running = !now.over && !table.break_by && (!wait || wait.kind === 'beat');
  const changed = told.length < news.length || halt;
  const status = running && changed && live?.status(now);

  // A prompt is repeated only when it is asked afresh: after your own move, or for a new beat.
  const prompt = promptOf(now);
  const { race } = partsOf(view.game).script;
  const afresh = news.some(({ seat }) => seat === view.seat || race);
  const asked = (afresh || prompt !== promptOf(before)) && prompt;

  const texts = told.map(({ text }) => text);
  const text = sentences(...texts, before && drawn(now, before), halt, status, asked);
  return { text, fleeting: text === status };
}
