import { t } from '../../language';
import { api, ApiError } from '../../net/api';
import type { Review } from '../../protocol';

/** One seat's review, as it arrives. Make one in a component. */
export class Analysis {
  review = $state.raw<Review | null>(null);
  /** Why no more is coming, if the review is not complete. */
  problem = $state<string | null>(null);
  complete = $derived(!!this.review && this.review.done >= this.review.total);

  #attempt = $state(0);

  /** `finished` holds each seat's review once it is complete, so that none is made twice. */
  constructor(record: Blob, seat: () => number, finished: Record<number, Review>) {
    $effect(() => {
      void this.#attempt;
      const reviewed = seat();
      [this.review, this.problem] = [finished[reviewed] ?? null, null];
      if (finished[reviewed]) return;
      const stop = new AbortController();
      let wanted = true;

      const follow = async () => {
        let refusal: string | undefined;
        try {
          for await (const review of api.review({ record, seat: reviewed }, stop.signal)) {
            if (wanted) this.review = review;
            if (review.done >= review.total) finished[reviewed] = review;
          }
        } catch (error) {
          if (error instanceof ApiError) refusal = error.message;
        }
        if (wanted && !this.complete) this.problem = refusal ?? t('review-stopped');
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
