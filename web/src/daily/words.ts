import { locale } from '../language';

const inUtc = (date: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });

export const nameOfDay = (date: string) => inUtc(date, { day: 'numeric', month: 'long' });
export const weekdayOf = (date: string) => inUtc(date, { weekday: 'short' });
