/** What passes between the page and its two workers. */

/** Of a call or a line: see browser/calls.py. */
export interface Head {
  name: string;
  values: Record<string, string>;
  token?: string | null;
}

/** Its `status` is 0 while more may follow, and then `DONE` or that of a refusal. */
export type Reply = { id: number; text: string; status: number };
export const DONE = 200;

export type ToTables =
  | { tempo: number; stored: boolean }
  | { id: number; head: Head; body?: ArrayBuffer }
  | { id: number; send: string }
  | { id: number; stop: true }
  | Thought;

export type FromTables = { running: true } | { lost: true } | { unsaved: string } | Reply | Job;

/** Slow work, which the page carries from the tables' worker to the thinking one. */
export interface Job {
  job: number;
  work: Uint8Array;
}

export interface Thought {
  job: number;
  /** Null if the thinking worker failed. */
  result: Uint8Array | null;
}
