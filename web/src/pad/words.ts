import { locale } from '../language';

/** "2, 5, 7": a list that is not a sentence's, so English has no "and" in it. */
export const listed = (items: string[]) =>
  new Intl.ListFormat(locale(), { style: 'narrow' }).format(items);
