import type { Accepted, Hinted, News, Reacted, Refused, State } from '../protocol';
import { notify } from '../table/notice.svelte';
import { api, type ApiError } from './api';
import { Connection, type Command } from './connection';
import { onWake } from './wake';

const HISTORY_LENGTH = 200;
const REACTION_MS = 3500;

/** A visit to one table, as state that components can draw from. */
export class Session {
  /** Null until the server has spoken. Its `news` holds only what has just happened. */
  latest = $state.raw<State | null>(null);
  /** Oldest first. */
  history = $state.raw<News[]>([]);
  /** The last things to happen together, such as a play and the clear that it caused. */
  headline = $state.raw<News[]>([]);
  /** Round trips in milliseconds, by seat. Null for a bot, or for someone who is away. */
  pings = $state.raw<(number | null)[]>([]);
  /** Those of the last few seconds, oldest first, each with its sender's name. */
  reactions = $state.raw<(Reacted & { name: string })[]>([]);
  /** Goes up whenever a turn is taken back. */
  rewinds = $state(0);
  offline = $state(false);
  /** While offline: the server's reason, if it asked us to try later. */
  delay = $state<string | null>(null);
  readonly token: string | null;

  #connection: Connection;
  #stopWaking: () => void;
  #sharing: () => Session[];

  /**
   * `ended` is called with a `Goodbye` code, or 404 if the table is gone, and a sentence.
   * `sharing` gives all the sessions that use this screen.
   */
  constructor(
    code: string,
    token: string | null,
    ended: (code: number, reason: string) => void,
    sharing = (): Session[] => [this],
  ) {
    this.#sharing = sharing;
    this.token = token;
    this.#connection = new Connection(api.socketUrl(code), token, {
      state: (state, first) => this.#update(state, first),
      pings: (ms) => (this.pings = ms),
      notice: (text) => notify(text, 'table'),
      reacted: (reacted) => this.#show(reacted),
      dismissed: ended,
      dropped: (reason) => {
        if (reason && reason !== this.delay && this.latest) notify(reason, 'table');
        this.delay = reason;
        this.offline = true;
        // A browser does not say why a socket failed, so ask whether there is still a table.
        api.table(code).catch((error: ApiError) => {
          if (error.status === 404 && this.offline) ended(error.status, error.message);
        });
      },
    });
    this.#stopWaking = onWake(() => this.#connection.wake());
  }

  play = async (move: string): Promise<Accepted | Refused> => {
    const answer = await this.#connection.move(move, this.latest?.seq ?? 0);
    if (answer.type === 'refused' && answer.code !== 'too-late') notify(answer.error);
    return answer;
  };

  next = (): void => {
    // If this is refused, the next deal comes by itself all the same.
    const seen = this.latest?.seq ?? 0;
    for (const session of this.#sharing()) session.#connection.command({ type: 'next', seen });
  };

  hint(): Promise<Hinted | Refused> {
    return this.#connection.hint();
  }

  /** Send a command. Resolves to the sentence that refuses it, or to null once it is done. */
  async ask(command: Command): Promise<string | null> {
    const answer = await this.#connection.command(command);
    return answer.type === 'refused' ? answer.error : null;
  }

  /** Send a command, and show any refusal as a notice. */
  async tell(command: Command): Promise<void> {
    const refusal = await this.ask(command);
    if (refusal) notify(refusal);
  }

  close(): void {
    this.offline = false;
    this.#stopWaking();
    this.#connection.close();
  }

  #show(reacted: Reacted): void {
    const sent = { ...reacted, name: this.latest?.table.seats[reacted.seat]?.name ?? '' };
    this.reactions = [...this.reactions.filter(({ seat }) => seat !== sent.seat), sent];
    setTimeout(() => (this.reactions = this.reactions.filter((it) => it !== sent)), REACTION_MS);
  }

  #update(state: State, first: boolean): void {
    if (state.you.host && this.latest?.you.host === false) notify('You are now the host.', 'table');
    const sameGame = state.table.games === this.latest?.table.games;
    const known = sameGame ? this.history : [];
    const news = state.news.filter((item) => item.n > (known.at(-1)?.n ?? -1));
    this.history = [...known, ...news].slice(-HISTORY_LENGTH);
    if (news.length || !sameGame) this.headline = first ? news.slice(-1) : news;
    if (news.some(({ kind }) => kind === 'back')) this.rewinds++;
    this.latest = first ? { ...state, news: [] } : state;
    this.offline = false;
    this.delay = null;
  }
}
