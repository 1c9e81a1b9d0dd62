import { partsOf } from '../../games';
import { t } from '../../language';
import { newsFor } from '../../net/reader';
import type { Lesson, LessonMove, LessonScene, Snapshot } from '../../protocol';
import type { GameState, TableProps } from '../../felt/game';
import type { GameParts } from '../../felt/parts';

/** Time to see a move land, before another is made or asked for. */
const BEAT_MS = 600;
/** More time, to see the game won. */
const WIN_MS = 600;

/** One run through a lesson: where the learner is, and what the table shows. */
export class Course {
  /** How many steps are done. */
  done = $state(0);
  /** While moves are being shown, there is nothing to tap. */
  watching = $state(false);
  /** The answer to a stray tap. Each is a new object, so that it is spoken again. */
  answer = $state.raw<{ text: string } | null>(null);
  now: GameState;
  readonly steps;

  /** One for each step. */
  #scenes: LessonScene[];
  /** The moves of this step that are still to come. */
  #due: LessonMove[];
  #timer?: ReturnType<typeof setTimeout>;

  constructor({ scenes }: Lesson) {
    this.steps = scenes.flatMap((scene) => scene.steps);
    this.#scenes = scenes.flatMap((scene) => scene.steps.map(() => scene));
    this.now = $state.raw(scenes[0].state as GameState);
    this.#due = [...this.steps[0].moves];
  }

  /** Undefined once the lesson is over. */
  get step() {
    return this.steps.at(this.done);
  }

  get scene() {
    return this.#scenes.at(this.done);
  }

  play: TableProps['play'] = async (move) => {
    // A table expects its answer later, as from a server, and not while it draws.
    await Promise.resolve();
    if (move === this.#due[0]?.move) {
      this.#showNext();
      return { type: 'accepted', id: move, seq: this.now.seq };
    }
    const error = this.steer();
    return { type: 'refused', id: move, code: 'not-this-step', error, by: null, phrases: {} };
  };

  /** Answer a tap that the step did not ask for. */
  steer(text = this.step?.tap ? t('lesson-not-that') : t('lesson-tap-next')): string {
    if (!this.watching) this.answer = { text };
    return text;
  }

  advance(): void {
    const { scene } = this;
    this.done += 1;
    this.watching = false;
    this.answer = null;
    this.#due = [...(this.step?.moves ?? [])];
    if (this.scene && this.scene !== scene) this.#show(this.scene.state);
  }

  /**
   * Jump ahead, as far towards `done` as the table's state can take it. What is only selected is
   * in no state, so those taps are left to be made again.
   */
  resume(done: number): void {
    const selects = (at: number) => this.steps[at].tap && !this.steps[at].moves.length;
    while (done > 0 && selects(done - 1)) done -= 1;
    while (this.done < done) {
      this.#show(this.step?.moves.at(-1)?.state ?? this.now);
      this.advance();
    }
    this.#show({ ...this.now, news: [] });
  }

  skip(): void {
    this.stop();
    this.done = this.steps.length;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #show(state: Snapshot): void {
    this.now = { ...state, news: newsFor(state) } as GameState;
  }

  #showNext(): void {
    const next = this.#due.shift();
    if (!next) return this.advance();
    this.#show(next.state);
    this.watching = true;
    this.answer = null;
    // One tap may make two moves, and then the table sends the second by itself.
    if (this.#due[0]?.move) return;
    const delays: GameParts['lessonDelays'] = {
      win: WIN_MS,
      ...partsOf(this.now.view.game).lessonDelays,
    };
    const ms = next.state.news.reduce((sum, { kind }) => sum + (delays[kind] ?? 0), BEAT_MS);
    this.#timer = setTimeout(() => this.#showNext(), ms);
  }
}
