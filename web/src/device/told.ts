/** For each family: the number of the last word about a place that this device has shown. */
import { save, watched } from './store';

const stored = watched<Record<string, number | undefined>>('told');

export const lastTold = (family: string) => stored()?.[family];

export const noteTold = (family: string, n: number) => save('told', { ...stored(), [family]: n });
