/** Apart from index.ts, so that these parts load only with the review page. */
import type { ReviewParts } from '../felt/parts';
import { find } from './find';

const found = import.meta.glob<ReviewParts>('./*/review.ts', { eager: true, import: 'review' });

export const reviewPartsOf = (game: string): ReviewParts => find(found, game, 'review.ts');
