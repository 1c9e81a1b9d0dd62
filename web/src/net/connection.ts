import {
  Goodbye,
  type Accepted,
  type Done,
  type FromClient,
  type FromServer,
  type Hello,
  type Move,
  type Refused,
  type State,
} from '../protocol';

export type Command = Exclude<FromClient, Hello | Move>;
type Answer = Accepted | Done | Refused;

export interface Listener {
  /** `first` marks the first state on a socket, whose news is history and not fresh. */
  state(state: State, first: boolean): void;
  /** Each seat's round trip, in milliseconds. */
  pings(ms: (number | null)[]): void;
  notice(text: string): void;
  /** The socket is down. The connection will keep trying. */
  dropped(): void;
  /** The server sent us away with a `Goodbye` code. The connection will not try again. */
  dismissed(code: number, reason: string): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const GOODBYES: number[] = Object.values(Goodbye);

function offline(id: Refused['id']): Refused {
  const error = 'The connection is down. Try again in a moment.';
  return { type: 'refused', id, code: 'offline', error, by: null };
}

/** One seat's line to a table. It reconnects by itself, and every request gets one answer. */
export class Connection {
  #url: string;
  #token: string | null;
  #listener: Listener;
  #socket!: WebSocket;
  #live = false;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #unanswered = new Map<Answer['id'], { request: Move | Command; answer(a: Answer): void }>();
  // The server remembers a seat's ids, so they must not repeat after a reload.
  #idPrefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  #requests = 0;

  /** With a null `token`, it only watches. */
  constructor(url: string, token: string | null, listener: Listener) {
    this.#url = url;
    this.#token = token;
    this.#listener = listener;
    this.#dial();
  }

  /** Make a move that was legal in the state numbered `seen`. */
  move(move: string, seen: number): Promise<Accepted | Refused> {
    return this.#ask({ type: 'move', id: this.#newId(), seen, move });
  }

  command(command: Command): Promise<Done | Refused> {
    return this.#ask({ ...command, id: this.#newId() });
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#live = false;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    for (const id of this.#unanswered.keys()) this.#settle(offline(id));
  }

  #newId(): string {
    return `${this.#idPrefix}-${++this.#requests}`;
  }

  #ask<Yes extends Answer>(request: (Move | Command) & { id: string }): Promise<Yes | Refused> {
    // Nothing is queued while the line is down: it would arrive at a table that has moved on.
    if (!this.#live) return Promise.resolve(offline(request.id));
    return new Promise((resolve) => {
      this.#unanswered.set(request.id, { request, answer: (a) => resolve(a as Yes | Refused) });
      this.#send(request);
    });
  }

  #send(message: FromClient): void {
    this.#socket.send(JSON.stringify(message));
  }

  #settle(answer: Answer): void {
    this.#unanswered.get(answer.id)?.answer(answer);
    this.#unanswered.delete(answer.id);
  }

  #dial(): void {
    this.#socket = new WebSocket(this.#url);
    this.#socket.onopen = () => this.#send({ type: 'hello', token: this.#token });
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#lost(event.code, event.reason);
  }

  #receive(message: FromServer): void {
    switch (message.type) {
      case 'state': {
        const first = !this.#live;
        if (first) this.#resume();
        return this.#listener.state(message, first);
      }
      case 'pings':
        return this.#listener.pings(message.ms);
      case 'notice':
        return this.#listener.notice(message.text);
      case 'accepted':
      case 'done':
      case 'refused':
        return this.#settle(message);
    }
  }

  #resume(): void {
    this.#live = true;
    this.#failures = 0;
    // Under the same id, a move that did arrive gets its old answer and is not played twice.
    for (const { request } of this.#unanswered.values()) this.#send(request);
  }

  #lost(code: number, reason: string): void {
    if (GOODBYES.includes(code)) {
      this.close();
      return this.#listener.dismissed(code, reason);
    }
    this.#live = false;
    // Only moves are safe to send twice.
    for (const [id, { request }] of this.#unanswered) {
      if (request.type !== 'move') this.#settle(offline(id));
    }
    // The random part keeps a roomful of phones from all calling back in the same instant.
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.#dial(), delay * (0.75 + Math.random() / 4));
    this.#listener.dropped();
  }
}
