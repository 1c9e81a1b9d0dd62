import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { loadDays, today, type Days } from '../../device/days';
import { onWake } from '../../net/wake';

const subscribe = createSubscriber((update) => {
  const stops = ['dayschange', 'storage'].map((sign) => on(window, sign, update));
  return () => stops.forEach((stop) => stop());
});

/** The tries, as state that follows this tab and the others. */
export function currentDays(): Days {
  subscribe();
  return loadDays();
}

/** Timers stop while a device sleeps, and none is told of a new time zone, so the clock is watched. */
const LOOK_EVERY_MS = 1000;

const watchDate = createSubscriber((update) => {
  const dateAndZone = () => `${today()} ${new Date().getTimezoneOffset()}`;
  let seen = dateAndZone();
  const look = () => seen !== (seen = dateAndZone()) && update();
  const [timer, stopWaking] = [setInterval(look, LOOK_EVERY_MS), onWake(look)];
  return () => (clearInterval(timer), stopWaking());
});

/** Now, as state that changes with the date. */
export function currentDate(): Date {
  watchDate();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is never changed
  return new Date();
}
