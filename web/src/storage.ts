/** All that this browser stores, as JSON. storage.test.ts holds a sample of every format. */

// The version is in the key, so that an older page never misreads or overwrites a newer one's data.
const KEYS = {
  memory: 'boomtable.v1',
  settings: 'boomtable.settings.v1',
  assist: 'boomtable.assist.v1',
  pad: 'boomtable.pad.v1',
};

/** Null if there is nothing, if it is damaged, or if the browser blocks storage. */
export function load<T>(name: keyof typeof KEYS): T | null {
  try {
    return JSON.parse(localStorage.getItem(KEYS[name]) ?? 'null');
  } catch {
    return null;
  }
}

/** Whether the browser agreed to keep it. */
export function save(name: keyof typeof KEYS, value: unknown): boolean {
  try {
    localStorage.setItem(KEYS[name], JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
