import { ApiError, sentenceOf } from './api';
import { onWake } from './wake';

const AGAIN_MS = 2000;

/** Asks the server something until it answers or plainly refuses. Make one in a component. */
export class Query<Reply> {
  reply = $state.raw<Reply | null>(null);
  /** Why asking again would not help. */
  refusal = $state<string | null>(null);
  /** Why there is no reply yet. */
  delay = $state<string | null>(null);

  /** With `follow`, it goes on asking, so that `reply` stays fresh. */
  constructor(ask: () => Promise<Reply>, { follow = false } = {}) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;

    const attempt = async () => {
      if (!wanted) return;
      try {
        const reply = await ask();
        if (wanted) this.reply = reply;
        wanted &&= follow;
      } catch (error) {
        const passing = error instanceof ApiError && error.passing;
        if (passing) this.delay = sentenceOf(error);
        else this.refusal = sentenceOf(error);
        wanted &&= passing;
      }
      clearTimeout(timer);
      if (wanted) timer = setTimeout(attempt, AGAIN_MS);
    };

    $effect(() => {
      timer = setTimeout(attempt);
      const stop = onWake(attempt);
      return () => {
        wanted = false;
        stop();
      };
    });
  }
}
