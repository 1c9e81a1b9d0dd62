/** Where this tab had got to in its last few reviews, so that Back or a reload finds them again. */
import { readReply, t } from '../../language';
import type { Review } from '../../protocol';
import { load, save } from '../../device/store';

export interface Bookmark {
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

const MOST_KEPT = 4;

/** Newest first. */
function loadBookmarks(): Bookmark[] {
  const stored = load<Bookmark[]>('review', readReply);
  return Array.isArray(stored) ? stored.filter((bookmark) => bookmark?.reviews) : [];
}

export const bookmarkOf = (key: string): Bookmark =>
  loadBookmarks().find((bookmark) => bookmark.key === key) ?? {
    key,
    step: 1,
    tab: 'review',
    scroll: 0,
    reviews: {},
  };

export function keepBookmark(bookmark: Bookmark): void {
  const others = loadBookmarks().filter(({ key }) => key !== bookmark.key);
  if (!save('review', [bookmark, ...others].slice(0, MOST_KEPT))) save('review', [bookmark]);
}

export function packed(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').pop()!);
    reader.onerror = () => reject(new Error(t('review-unreadable')));
    reader.readAsDataURL(file);
  });
}

export function unpacked(file: string): Blob {
  const letters = atob(file);
  return new Blob([new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))]);
}
