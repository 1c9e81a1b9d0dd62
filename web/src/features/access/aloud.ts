/** What is read aloud at a table. The whole room hears it, so it tells nothing of a hand. */
import { partsOf } from '../../games';
import { sentences, t } from '../../language';
import { readerOf } from '../../net/reader';
import { isPerson } from '../../net/seat';
import type { News } from '../../protocol';
import type { GameState } from '../../felt/game';
import { haltOf } from './announcement';
import { isCalled, isLive } from './turn';

/** The result says these, once it is shown. */
const ENDINGS: News['kind'][] = ['win', 'repetition'];

/** It outlives a table's screen, which a shared device makes afresh for each player. */
let told = { code: '', n: -1 };

/** The sentences of this news that have not been read aloud yet. They now count as read. */
export function untold(now: Pick<GameState, 'table'>, news: News[]): string[] {
  const { code, game } = now.table;
  const fresh = news.filter(({ n }) => code !== told.code || n > told.n);
  if (fresh.length) told = { code, n: fresh.at(-1)!.n };
  const skipped = [...ENDINGS, ...partsOf(game).script.details];
  return fresh.filter(({ kind }) => !skipped.includes(kind)).map(({ text }) => text);
}

const isResting = ({ over, wait }: GameState) => over || wait?.kind === 'results';

/** Whether a rival might be in the room. */
export const isOverheard = ({ table, you }: GameState) =>
  table.seats.some((seat, at) => isPerson(seat) && at !== you.seat);

function turnOf(now: GameState): string {
  const { view, table, wait } = now;
  if (now.over || table.break_by || (wait && wait.kind !== 'beat') || isLive(now)) return '';
  const { race, demand } = partsOf(view.game).script;
  // In a race, who is able to play is a secret.
  if (race && isOverheard(now)) return demand(view);
  const turnOfSeat = (seat: number) => t('access-turn-of', { name: table.seats[seat].name });
  if (isCalled(now)) {
    const shared = readerOf(now) === null;
    return sentences(shared ? turnOfSeat(view.seat!) : t('access-your-turn'), demand(view));
  }
  return 'turn' in view && view.turn !== null ? turnOfSeat(view.turn) : '';
}

export interface Line {
  text: string;
  /** The table has moved on, so whatever is still being said is out of date. */
  cuts: boolean;
}

/** Follows one screen's states, and says each thing once. */
export class Narrator {
  #before?: GameState;
  #waiting: News[] = [];
  /** The last turn that was read. */
  #turn = '';

  /**
   * `headline` is the last news, which a reload does not bring again. While the table holds back
   * a card's result, the news is `withheld` too.
   */
  lineFor(now: GameState, headline: News[], withheld: boolean): Line {
    const before = this.#before;
    const news = isResting(now) && !before ? headline : now.news;
    // A live race is too quick to be followed, so only its ending is read.
    if (now !== before && (!isLive(now) || isResting(now))) this.#waiting.push(...news);
    this.#before = now;
    const halt = now === before ? '' : haltOf(now, before);
    if (withheld) return { text: halt, cuts: true };

    const turn = turnOf(now);
    const { race, halfway } = partsOf(now.view.game).script;
    // The same words are asked afresh after the reader's own move, or for a new beat.
    const afresh = this.#waiting.some(({ seat }) => race || seat === now.view.seat);
    const movedOn = turn !== this.#turn || afresh;
    this.#turn = turn;
    const last = this.#waiting.at(-1);
    if (!halt && last && halfway.includes(last.kind)) return { text: '', cuts: movedOn };

    const text = sentences(...untold(now, this.#waiting.splice(0)), halt, movedOn && turn);
    return { text, cuts: movedOn || !!halt };
  }
}
