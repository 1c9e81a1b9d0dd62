import { api, ApiError, sentenceOf } from '../net/api';
import type { Scored } from './rows';
import { loadSheet, named, saveSheet, type Sheet } from './sheet';

const AGAIN_MS = 2000;

const score = ({ game, names, rules, entries }: Sheet) =>
  api.score(game, { players: names.length, rules, entries });

const isPassing = (error: unknown) => error instanceof ApiError && error.passing;

/** Keeps the sheet, and has it scored. It saves first, so a failed request loses nothing. */
export class Keeper {
  sheet = $state.raw(loadSheet());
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
          const scores = await score(sheet);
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
    const rules = game === this.sheet?.game ? this.sheet.rules : {};
    this.scored = null;
    this.change({ game, names, rules, entries: [] });
  }

  change(changes: Partial<Sheet>): void {
    this.sheet = { ...this.sheet!, ...changes };
    this.saved = saveSheet(this.sheet);
  }

  /**
   * Make a change unless the server objects to it, or to its entry number `at`. Resolves to the
   * objection. If there is no answer, the change is kept, to be scored later.
   */
  async propose(changes: Partial<Sheet>, at = -1): Promise<string | null> {
    const sheet = { ...this.sheet!, ...changes };
    try {
      const problem = (await score(sheet)).lines[at]?.problem;
      if (problem) return named(problem, sheet.names);
    } catch (error) {
      if (!isPassing(error)) return sentenceOf(error);
    }
    this.change(changes);
    return null;
  }

  /** Take in what another tab has written, so that this one does not write over it. */
  refresh(): void {
    const sheet = loadSheet();
    if (!sheet || !this.saved) return;
    const { game, names } = this.sheet ?? {};
    if (sheet.game !== game || sheet.names.length !== names?.length) this.scored = null;
    this.sheet = sheet;
  }
}
