/** What this browser remembers between visits. */
import { newSecret } from './secret';
import { stash, stashed } from './stash';
import { load, save } from './storage';

/** How this browser takes part at a table. */
export interface Ticket {
  code: string;
  /** The secret that holds a seat. */
  token?: string;
  /** The same for each further player who shares this device. */
  companions?: string[];
  /**
   * Those that were given up, or that the table turned away. They still collect finished games, and
   * a server that was on the wrong store may know them again.
   */
  former?: string[];
  /** Since when the server has not known this ticket, by `Date.now`. */
  missedSince?: number;
  /** For whoever opened the table, until they sit down. */
  hostToken?: string;
  watching?: boolean;
  /** Lets a spectator or a TV back in after the table has been locked. */
  watchPass?: string;
  /** The token of a seat that has been asked for, until the server is heard to answer. */
  asking?: string;
  /** The page that last connected these seats. */
  tab?: string;
  /** A slow game goes on for weeks, so newer tickets never push its ticket out. */
  slow?: boolean;
  /** At a slow table: the number of the last news that the player was shown. */
  seen?: number;
  /** The number of the last game there that has been put in the history. */
  recorded?: number;
}

/** The hash that a table promised for a game before its deal, and this browser's salt for it. */
export interface Pledge {
  code: string;
  /** The table's `games` while that game is played. */
  game: number;
  hash: string;
  salt: string;
  /** The most people seen in seats, which is the most salts that there can be. */
  people: number;
}

export interface Memory {
  /** Empty until one is typed. */
  name: string;
  /** The first two releases, which lack this, stored "You" for someone who had typed no name. */
  nameAsTyped: true;
  avatar: number | null;
  /** Of the bots in a game alone. */
  level: string;
  /** Whether a race alone is paced. */
  paced: boolean;
  /** Whether this player has ever asked for a hint. */
  hinted: boolean;
  /** Newest first. */
  tickets: Ticket[];
  /** Newest first. */
  pledges: Pledge[];
  /** The code of a table that was opened to skip the lobby, until it is dealt. */
  undealt: string | null;
  /** The codes of the tables that are kept in this browser, and not on a server. Newest first. */
  pageTables: string[];
  /** Tells a table which seats are in this browser. */
  device: string | null;
  /** The score pad's sheet as it was last put in the history. */
  padKept: { id: string; state: string } | null;
}

/** Of tables on a server, and as many again in the page. Slow ones are not counted. */
const MOST_TICKETS = 30;
/** Long enough for a host to notice the wrong store, or to restore a backup. */
const MISSED_FOR_GOOD_MS = 90 * 24 * 3_600_000;
const BLANK: Memory = {
  name: '',
  nameAsTyped: true,
  avatar: null,
  level: 'easy',
  paced: false,
  hinted: false,
  tickets: [],
  pledges: [],
  undealt: null,
  pageTables: [],
  device: null,
  padKept: null,
};

const THIS_TAB = newSecret();

/** Set when the browser refuses to store anything. Then memory lasts as long as the tab. */
let unsaved = stashed<Memory>();

export const isUnsaved = () => unsaved !== null;

export function recall(): Memory {
  const stored = unsaved ?? load<Memory>('memory');
  const unnamed = stored?.name === 'You' && !stored.nameAsTyped;
  return { ...BLANK, ...stored, ...(unnamed ? { name: '' } : {}) };
}

export function remember(changes: Partial<Memory>): void {
  const memory = { ...recall(), ...changes };
  const before = unsaved;
  unsaved = save('memory', memory) ? null : memory;
  if (unsaved || before) stash(unsaved);
}

export function deviceSecret(): string {
  if (!recall().device) remember({ device: newSecret() });
  return recall().device!;
}

export function ticketFor(code: string): Ticket {
  return recall().tickets.find((ticket) => ticket.code === code) ?? { code };
}

/** Every seat that a ticket holds, its owner's first. */
export function tokensOf({ token, companions = [] }: Ticket): string[] {
  return token ? [token, ...companions] : [];
}

/** The part of a ticket that holds just these seats. */
export function withSeats([token, ...companions]: string[]): Partial<Ticket> {
  return { token, companions };
}

/** The part of a ticket that has lost these seats. */
export function withoutSeats(ticket: Ticket, lost: string[]): Partial<Ticket> {
  const former = [...new Set([...lost, ...(ticket.former ?? [])])];
  return { ...withSeats(tokensOf(ticket).filter((it) => !lost.includes(it))), former };
}

/** Replace the ticket for a table. One with no seats gives the table up. */
export function keepTicket(ticket: Ticket): void {
  const { tickets, pageTables } = recall();
  const counts = { page: 0, server: 0 };
  const isKept = ({ code, slow, missedSince = Infinity }: Ticket) =>
    (slow && Date.now() - missedSince < MISSED_FOR_GOOD_MS) ||
    ++counts[pageTables.includes(code) ? 'page' : 'server'] <= MOST_TICKETS;
  const others = tickets.filter(({ code }) => code !== ticket.code);
  remember({ tickets: [ticket, ...others].filter(isKept) });
}

/** Add to a ticket, if there still is one, without making it the newest. */
export function noteOnTicket(code: string, notes: Partial<Ticket>): void {
  const { tickets } = recall();
  const noted = tickets.map((it) => (it.code === code ? { ...it, ...notes } : it));
  if (JSON.stringify(noted) !== JSON.stringify(tickets)) remember({ tickets: noted });
}

/** Change part of a ticket, and keep whatever another tab has put in the rest. */
export function amendTicket(code: string, changes: Partial<Ticket>): void {
  keepTicket({ ...ticketFor(code), ...changes });
}

export const playInThisTab = (code: string) => amendTicket(code, { tab: THIS_TAB });

export const isInAnotherTab = (code: string) => (ticketFor(code).tab ?? THIS_TAB) !== THIS_TAB;
