import { sentenceOf } from '../../net/api';
import type { Name } from '../../language';
import type { Frame, Replay } from '../../protocol';
import { replayOf } from './requests';
import { sentenceAt } from './words';

/** Most games fit in one page. */
const PAGE = 1000;
/** The next page is fetched this many steps before it is needed. */
const AHEAD = 20;
/** So that the request's address stays short. */
const MOST_SPANS = 200;
const MOST_FRAMES = 10 * PAGE;

/** The first and last of some steps. */
type Span = [number, number];

const pageAround = (step: number): Span => {
  const first = step - (step % PAGE);
  return [first, first + PAGE - 1];
};

/** A record's frames, fetched as they are looked at: all those of a long game would not fit. */
export class Film {
  readonly record: Blob;
  /** Its own `frames` are only the first page. */
  readonly replay: Replay;
  /** Why a frame is not coming. */
  problem = $state<string | null>(null);

  #frames: Record<number, Frame> = $state.raw({});
  #wanted: Span[] = [];
  #page: Span | null = null;
  #fetching = false;

  static async of(record: Blob): Promise<Film> {
    return new Film(record, await replayOf(record, [pageAround(0)]));
  }

  constructor(record: Blob, replay: Replay) {
    this.record = record;
    this.replay = replay;
    this.#frames = { ...replay.frames };
  }

  /** The position just before this event, once it has come. */
  frame(step: number): Frame | undefined {
    if (this.#lacks(step)) {
      this.#wanted.push([step, step]);
      this.#fetch();
    }
    return this.#frames[step];
  }

  /** The same, for somebody who will go on to the steps around it. */
  watch(step: number): Frame | undefined {
    const missing = [step, step - 1, step + AHEAD].find((each) => this.#lacks(each));
    // Of all the pages that a slider was dragged over, only the last is still wanted.
    this.#page = missing === undefined ? null : pageAround(missing);
    if (this.#page) this.#fetch();
    return this.#frames[step];
  }

  /** What had just happened at this step. */
  sentence(step: number, names: Name[]): string {
    const frame = this.frame(step);
    return frame ? sentenceAt(frame, names) : '…';
  }

  again = (): void => {
    this.problem = null;
  };

  #lacks(step: number): boolean {
    return !this.#frames[step] && !this.problem && step >= 0 && step <= this.replay.events;
  }

  /** One request at a time. Its answer redraws the page, which then asks for what it still lacks. */
  async #fetch(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    await new Promise((resolve) => setTimeout(resolve));
    const spans = [...(this.#page ? [this.#page] : []), ...this.#wanted].slice(0, MOST_SPANS);
    const steps = stepsIn(spans).filter((step) => step <= this.replay.events);
    let problem = null;
    const kept = Object.keys(this.#frames).length < MOST_FRAMES ? { ...this.#frames } : {};
    try {
      const frames = spans.length ? (await replayOf(this.record, spans)).frames : [];
      frames.forEach((frame, at) => Object.assign(kept, { [steps[at]]: frame }));
    } catch (error) {
      problem = sentenceOf(error);
    }
    [this.#wanted, this.#fetching] = [[], false];
    [this.#frames, this.problem] = [kept, problem];
  }
}

/** In order and once each, as the server sends them. */
function stepsIn(spans: Span[]): number[] {
  return spans
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at))
    .sort((a, b) => a - b)
    .filter((step, at, all) => step !== all[at - 1]);
}
