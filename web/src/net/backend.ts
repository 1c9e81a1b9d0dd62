/** What the client asks of whatever holds the rules. Each failure is an `ApiError`. */
import type {
  Catalog,
  CheckedRules,
  DailySeat,
  ExpertsDeal,
  Glances,
  Invite,
  Lesson,
  NewSeat,
  NewTable,
  PadScores,
  PadSheet,
  Replay,
  RetryOpened,
  Review,
  SeatTaken,
  TableInfo,
  TableOpened,
  TableRules,
  Ticket,
} from '../protocol';

export interface Backend {
  catalog(): Promise<Catalog>;
  /** Refuses rules that no table could have, and gives back those that are not the default. */
  checkRules(game: string, asked: TableRules): Promise<CheckedRules>;
  lesson(game: string): Promise<Lesson>;
  score(game: string, sheet: PadSheet): Promise<PadScores>;

  open(table: NewTable): Promise<TableOpened>;
  openDaily(game: string, seat: DailySeat): Promise<RetryOpened>;
  expertsDeal(game: string, date: string): Promise<ExpertsDeal>;
  /** It does not count as being at any of them. */
  glance(tickets: Ticket[]): Promise<Glances>;
  table(code: string): Promise<TableInfo>;
  /** With a seat's token, the links are private ones that move that seat. */
  invite(code: string, token?: string): Promise<Invite>;
  sit(code: string, seat: NewSeat, hostToken?: string): Promise<SeatTaken>;
  /** Of the game with that number, as the bytes of its file. */
  record(code: string, game: number): Promise<Blob>;
  /** Open a seat's line to a table. Its first message must be a hello. */
  dial(code: string, events: LineEvents): Line;

  // A record goes as the bytes that came, so that the backend is its one reader.

  /** With only the frames from the first to the last of each span. */
  replay(record: Blob, spans: [number, number][]): Promise<Replay>;
  /** The review so far, each time that it grows. It ends early if `stop` aborts. */
  review(record: Blob, seat: number, stop: AbortController): AsyncGenerator<Review>;
  retry(record: Blob, seat: number, event: number, speed: TableInfo['speed']): Promise<RetryOpened>;
}

/** It carries the protocol's messages as JSON. */
export interface Line {
  send(text: string): void;
  /** No event follows. */
  close(): void;
}

export interface LineEvents {
  opened(): void;
  heard(text: string): void;
  /** With a WebSocket's close code, such as a `Goodbye`, and a sentence if there is one. */
  closed(code: number, reason: string): void;
}

/** Its message is fit for a player to read. */
export class ApiError extends Error {
  /** The HTTP status, or 0 if there was no answer. */
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well work later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}
