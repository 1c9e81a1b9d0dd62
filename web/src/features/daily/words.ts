import { locale } from '../../language';

const inUtc = (date: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });

export const nameOfDay = (date: string) => inUtc(date, { day: 'numeric', month: 'long' });

/** Arabic's short names are whole words, too long for seven abreast. */
export function weekdayOf(date: string): string {
  const short = inUtc(date, { weekday: 'short' });
  return short.length > 4 ? inUtc(date, { weekday: 'narrow' }) : short;
}
