import { createSubscriber } from 'svelte/reactivity';
import { today } from '../../device/days';
import { onWake } from '../../net/wake';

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
