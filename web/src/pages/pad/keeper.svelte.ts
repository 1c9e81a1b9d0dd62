import { t } from '../../language';
import { ApiError, sentenceOf } from '../../net/api';
import { archive, score } from './archive';
import {
  changed,
  loadHistory,
  nextStep,
  saveHistory,
  stepped,
  type Change,
  type History,
  type Way,
} from './history';
import type { Scored } from './rows';
import { named, newSheet, type Sheet } from './sheet';

const AGAIN_MS = 2000;

/** Null if what it would change is no longer there. */
export type Edit = (sheet: Sheet) => Sheet | null;

const isPassing = (error: unknown) => error instanceof ApiError && error.passing;
const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Keeps the sheet, and has it scored. It saves first, so a failed request loses nothing. */
export class Keeper {
  #history = $state.raw(loadHistory());
  sheet = $derived(this.#history?.sheet ?? null);
  /** It lags behind `sheet` until the server answers. */
  scored = $state.raw<Scored | null>(null);
  /** Why the scores are out of date. */
  trouble = $state<string | null>(null);
  /** Whether the sheet would survive a reload. */
  saved = $state(true);

  /** Make one in a component. */
  constructor() {
    $effect(() => {
      const { sheet } = this;
      if (!sheet) return;
      let wanted = true;
      const attempt = async () => {
        if (!wanted) return;
        try {
          const scoring = score(sheet);
          archive(sheet, scoring);
          const scores = await scoring;
          if (wanted) [this.scored, this.trouble] = [{ sheet, scores }, null];
        } catch (error) {
          if (wanted) this.trouble = sentenceOf(error);
          if (isPassing(error)) setTimeout(attempt, AGAIN_MS);
        }
      };
      attempt();
      return () => (wanted = false);
    });
  }

  start(game: string, names: string[]): void {
    this.refresh();
    const rules = game === this.sheet?.game ? this.sheet.rules : {};
    this.scored = null;
    this.#keep(changed(this.#history, 'start', newSheet(game, names, rules)));
  }

  /** Returns the sentence that refuses the change, or null. */
  change(change: Change, edit: Edit): string | null {
    const sheet = this.#edited(edit);
    if (!sheet) return t('pad-entry-gone');
    if (!same(sheet, this.sheet)) this.#keep(changed(this.#history, change, sheet));
    return null;
  }

  /**
   * Make a change unless the server objects to it, or to the entry that it writes. Resolves to the
   * objection. If there is no answer, the change is kept, to be scored later.
   */
  async propose(change: Change, edit: Edit, at?: (old: Sheet) => number): Promise<string | null> {
    const sheet = this.#edited(edit);
    if (!sheet) return t('pad-entry-gone');
    const line = at?.(this.sheet!) ?? -1;
    try {
      const problem = (await score(sheet)).lines[line]?.problem;
      if (problem) return named(problem, sheet.names);
    } catch (error) {
      if (!isPassing(error)) return sentenceOf(error);
    }
    return this.change(change, edit);
  }

  /** The change that a step this way would undo or redo. */
  next(way: Way): Change | undefined {
    return this.#history ? nextStep(this.#history, way)?.change : undefined;
  }

  step(way: Way): Change | undefined {
    this.refresh();
    const change = this.next(way);
    this.#keep(stepped(this.#history!, way));
    return change;
  }

  /** Take in what another tab has written. A sleeping tab is not told, so every change asks. */
  refresh(): void {
    const history = loadHistory();
    if (history && this.saved && !same(history.sheet, this.sheet)) this.#show(history);
  }

  #edited(edit: Edit): Sheet | null {
    const before = this.sheet;
    this.refresh();
    return isAlike(this.sheet!, before) ? edit(this.sheet!) : null;
  }

  #keep(history: History): void {
    this.#show(history);
    this.saved = saveHistory(history);
  }

  #show(history: History): void {
    if (!isAlike(history.sheet, this.sheet)) this.scored = null;
    this.#history = history;
  }
}

/** Whether an entry for one sheet can be read on the other. */
function isAlike(one: Sheet, other: Sheet | null): boolean {
  return one.game === other?.game && one.names.length === other.names.length;
}
