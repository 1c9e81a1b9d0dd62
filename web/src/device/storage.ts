/** All that this browser stores, as JSON. storage.test.ts holds a sample of every format. */

// The version is in the key, so that an older page never misreads or overwrites a newer one's data.
const KEYS = {
  memory: 'boomtable.v1',
  settings: 'boomtable.settings.v1',
  assist: 'boomtable.assist.v1',
  pad: 'boomtable.pad.v1',
  padDrafts: 'boomtable.pad-drafts.v1',
  daily: 'boomtable.daily.v1',
  rules: 'boomtable.rules.v1',
  language: 'boomtable.language.v1', // public/start.js reads it too
};

/** What only has to outlast a reload. Each tab has its own, which goes when the tab closes. */
const TAB_KEYS = {
  slots: 'boomtable.slots.v1',
  swap: 'boomtable.swap.v1',
  lesson: 'boomtable.lesson.v1',
  review: 'boomtable.review.v1',
};

type Name = keyof typeof KEYS | keyof typeof TAB_KEYS;

const keyOf = (name: Name) => ({ ...KEYS, ...TAB_KEYS })[name];
const storeOf = (name: Name) => (name in TAB_KEYS ? sessionStorage : localStorage);

/** Null if there is nothing, if it is damaged, or if the browser blocks storage. */
export function load<T>(name: Name, read: (json: string) => T = JSON.parse): T | null {
  try {
    return read(storeOf(name).getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}

/** Whether the browser agreed to keep it. */
export function save(name: Name, value: unknown): boolean {
  try {
    storeOf(name).setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
