const inUtc = (date: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString([], { ...parts, timeZone: 'UTC' });

export const nameOfDay = (date: string) => inUtc(date, { day: 'numeric', month: 'long' });
export const weekdayOf = (date: string) => inUtc(date, { weekday: 'short' });
