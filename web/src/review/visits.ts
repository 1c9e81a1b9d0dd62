/** Where this tab had got to in its last few reviews, so that Back or a reload finds them again. */
import type { Review } from '../protocol';
import { load, save } from '../storage';

export interface Visit {
  /** Which game of which table it is, or which opened file. */
  key: string;
  /** An opened file's bytes, in base 64. */
  file?: string;
  step: number;
  tab: 'review' | 'replay';
  /** How far down the findings were scrolled. */
  scroll: number;
  /** The finished ones, by seat. */
  reviews: Record<number, Review>;
}

const MOST_VISITS = 4;

const stored = load<Visit[]>('review');
/** Newest first. These last as long as the page, whatever the browser agrees to store. */
let visits = Array.isArray(stored) ? stored.filter((visit) => visit?.reviews) : [];

export const visitTo = (key: string): Visit =>
  visits.find((visit) => visit.key === key) ?? {
    key,
    step: 1,
    tab: 'review',
    scroll: 0,
    reviews: {},
  };

export function keepVisit(visit: Visit): void {
  visits = [visit, ...visits.filter(({ key }) => key !== visit.key)].slice(0, MOST_VISITS);
  if (!save('review', visits)) save('review', [visit]);
}

export function packed(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').pop()!);
    reader.onerror = () => reject(new Error('The file cannot be read.'));
    reader.readAsDataURL(file);
  });
}

export function unpacked(file: string): Blob {
  const letters = atob(file);
  return new Blob([new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))]);
}
