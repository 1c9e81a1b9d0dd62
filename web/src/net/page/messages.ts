/** What passes between the page and its two workers. */
import type { WorkerCall, WorkerReply } from '../../protocol';

export type ToTables =
  | { tempo: number; stored: boolean }
  | { id: number; call: WorkerCall; record?: ArrayBuffer }
  | { id: number; send: string }
  | { id: number; stop: true }
  | Thought;

export type FromTables = { running: true } | { lost: true } | WorkerReply | Job;

/** Slow work, which the page carries from the tables' worker to the thinking one. */
export interface Job {
  job: number;
  work: string;
}

export interface Thought {
  job: number;
  /** Null if the thinking worker failed. */
  result: string | null;
}
