import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { loadDays, type Days } from '../days';

const subscribe = createSubscriber((update) => {
  const stops = ['dayschange', 'storage'].map((sign) => on(window, sign, update));
  return () => stops.forEach((stop) => stop());
});

/** The tries, as state that follows this tab and the others. */
export function currentDays(): Days {
  subscribe();
  return loadDays();
}
