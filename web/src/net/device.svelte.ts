import { createContext } from 'svelte';
import { playInThisTab } from '../device/tab';
import { Session } from './session.svelte';

type Ended = (session: Session, goodbye: number, reason: string) => void;

/** This device's sessions at one table: one for each seat that it holds, or one that watches. */
export class Device {
  sessions = $state.raw<Session[]>([]);
  /** Those that the server has spoken to. */
  live = $derived(this.sessions.filter(({ latest }) => latest));
  /** The one that speaks for the device: the host's, if the host is here. */
  lead = $derived(this.live.find(({ latest }) => latest?.you.host) ?? this.live.at(0));
  shared = $derived(this.sessions.length > 1);

  #code: string;
  #ended: Ended;

  constructor(code: string, ended: Ended) {
    this.#code = code;
    this.#ended = ended;
  }

  /** Have a session for just these tokens. Those already open carry on undisturbed. */
  connect(tokens: (string | null)[]): void {
    const old = this.sessions;
    if (tokens.length === old.length && old.every(({ token }, at) => token === tokens[at])) return;
    for (const session of old) if (!tokens.includes(session.token)) session.close();
    this.sessions = tokens.map(
      (token) => old.find((it) => it.token === token) ?? this.#open(token),
    );
  }

  /** The player has asked to play here: connect, and move these seats from any other device. */
  take(tokens: string[], back = false): void {
    this.connect(tokens);
    for (const session of this.sessions) {
      session.taking = !session.latest || session.offline;
      session.takingBack = back && session.taking;
    }
  }

  at(seat: number): Session | undefined {
    return this.sessions.find(({ latest }) => latest?.you.seat === seat);
  }

  #open(token: string | null): Session {
    const ended = (goodbye: number, reason: string) => this.#ended(session, goodbye, reason);
    const session: Session = new Session(this.#code, token, ended, () => this.sessions);
    if (token) playInThisTab(this.#code);
    return session;
  }
}

/** The device, and the ways to change which seats it holds, for anything on a table's page. */
export interface DeviceSeats {
  device: Device;
  /** Seat one more player here. Resolves to the sentence that refuses them, or to null. */
  add(name: string, avatar: number): Promise<string | null>;
  /** Give up one of several seats. */
  release(session: Session): Promise<void>;
}

export const [getDeviceSeats, setDeviceSeats] = createContext<DeviceSeats>();
