import { locale } from '../language';

/** A list with no "and": "Ann, Ben, 2 bots". */
export const listOf = (items: string[]) =>
  new Intl.ListFormat(locale(), { style: 'narrow' }).format(items);
