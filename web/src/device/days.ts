/** This device's tries at the deals of the day. */
import type { Outcome } from '../protocol';
import { save, watched } from './store';

export interface Try {
  /** Of its table, if that was opened on this device. */
  code?: string;
  /** The time zone that it was begun in, as `getTimezoneOffset` gives it. */
  zone?: number;
  outcome?: Outcome;
  expert?: Outcome;
}

/** By date, as in `2030-01-31`, and then by game. */
export type Days = Record<string, Record<string, Try | undefined> | undefined>;

const storedDays = watched<Days>('daily');

export const loadDays = (): Days => storedDays() ?? {};
const saveDays = (days: Days) => void save('daily', days);

function withTry(days: Days, date: string, game: string, changes: Try): Days {
  return { ...days, [date]: { ...days[date], [game]: { ...days[date]?.[game], ...changes } } };
}

export const noteTry = (date: string, game: string, changes: Try) =>
  saveDays(withTry(loadDays(), date, game, changes));

/** Only the first outcome counts. */
export function finishDay(date: string, game: string, outcome: Outcome): void {
  if (!loadDays()[date]?.[game]?.outcome) noteTry(date, game, { outcome });
}

/** Take in what was finished on another of the same person's devices. */
export function mergeDays(theirs: Days): void {
  const days = { ...loadDays() };
  for (const [date, tries] of Object.entries(theirs))
    for (const [game, { zone, outcome, expert } = {}] of Object.entries(tries ?? {}))
      if (outcome && !days[date]?.[game]?.outcome)
        days[date] = { ...days[date], [game]: { zone, outcome, expert } };
  saveDays(days);
}

/** The date where the player is. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Whether it is a day of the calendar, spelled as `today` spells it. */
export const isDate = (text: string) => new Date(text).toJSON()?.slice(0, 10) === text;

export const dayAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

const finished = (days: Days, date: string) =>
  Object.values(days[date] ?? {}).filter((each) => each?.outcome) as Try[];

export const isDone = (days: Days, date: string) => finished(days, date).length > 0;

/**
 * The days in a row with a deal finished, up to today or yesterday. It is worked out afresh from
 * the dates, so a clock that was wrong spoils nothing once it is right. A date that was flown
 * over, from one time zone to another, is no gap.
 */
export function streakOf(days: Days, now = new Date()): number {
  let [date, zone, length] = [today(now), now.getTimezoneOffset(), 0];
  while (isDone(days, dayAfter(date, 1)) && finished(days, dayAfter(date, 1))[0].zone !== zone)
    date = dayAfter(date, 1);
  if (!isDone(days, date)) date = dayAfter(date, -1);
  for (;;) {
    if (!isDone(days, date)) {
      const before = finished(days, dayAfter(date, -1)).at(0);
      // Summer time moves a zone by an hour, and is no flight.
      if (Math.abs((before?.zone ?? zone) - zone) <= 60) return length;
      date = dayAfter(date, -1);
    }
    zone = finished(days, date)[0].zone ?? zone;
    [date, length] = [dayAfter(date, -1), length + 1];
  }
}
