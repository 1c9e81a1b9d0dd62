import { ApiError } from '../net/api';
import type { Review } from '../protocol';
import { reviewsOf } from './requests';

/** One seat's review, as it arrives. Make one in a component. */
export class Analysis {
  review = $state.raw<Review | null>(null);
  /** Why no more is coming, if the review is not complete. */
  problem = $state<string | null>(null);
  complete = $derived(!!this.review && this.review.done >= this.review.total);

  #attempt = $state(0);

  constructor(record: () => Blob, seat: () => number) {
    $effect(() => {
      void this.#attempt;
      const stop = new AbortController();
      let wanted = true;
      this.review = this.problem = null;

      const follow = async () => {
        let refusal: string | undefined;
        try {
          for await (const review of reviewsOf(record(), seat(), stop)) {
            if (wanted) this.review = review;
          }
        } catch (error) {
          if (error instanceof ApiError) refusal = error.message;
        }
        if (wanted && !this.complete) this.problem = refusal ?? 'The review stopped short.';
      };
      follow();

      return () => {
        wanted = false;
        stop.abort();
      };
    });
  }

  again = (): void => {
    this.#attempt++;
  };
}
