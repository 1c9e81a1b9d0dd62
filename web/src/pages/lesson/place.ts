/** How far this tab has got in a lesson, so that a reload goes on from there. */
import { load, save } from '../../device/store';

interface Place {
  game: string;
  done: number;
}

export const keepPlace = (game: string, done: number) =>
  save('lesson', { game, done } satisfies Place);

function wasReloaded(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'reload';
}

/** How many of its `steps` are done. Someone who comes back to a finished lesson wants it again. */
export function keptPlace(game: string, steps: number): number {
  const place = load<Place>('lesson');
  if (place?.game !== game || !Number.isInteger(place.done) || place.done < 0) return 0;
  if (place.done < steps) return place.done;
  return wasReloaded() ? steps : 0;
}
