/** What passes between the build, the service worker and the pages. */

export interface BuiltFile {
  url: string;
  size: number;
  revision: string | null;
}

export type ToServiceWorker =
  /** Replace the running version. */
  | { type: 'take-over' }
  /** Reply with an `Inventory`, on the port that comes with this. */
  | { type: 'inventory'; script: string };

export interface Inventory {
  /** Whether every file is stored. */
  whole: boolean;
  /** Whether the page that asked is of this version. */
  current: boolean;
}

export type FromServiceWorker = { type: 'progress'; percent: number } | { type: 'no-room' };
