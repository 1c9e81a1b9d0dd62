import { type Ticket } from '../device/profile';
import { noteOnTicket, ticketFor, tokensOf, withSeats } from '../device/tickets';
import type { Glance } from '../protocol';
import { api } from './api';

/** What one call may carry. */
const MOST_TABLES = 50;
const MOST_TOKENS = 9;

export const allTokensOf = (ticket: Ticket): string[] => [
  ...tokensOf(ticket),
  ...(ticket.hostToken ? [ticket.hostToken] : []),
  ...(ticket.former ?? []),
];

/** Bring a ticket up to date. No answer erases one, since a server may be on the wrong store. */
function note({ table, seats }: Glance): void {
  const ticket = ticketFor(table.code);
  const regained = ticket.former?.length && seats.length > tokensOf(ticket).length;
  const back = regained && { ...withSeats([...tokensOf(ticket), ...ticket.former!]), former: [] };
  noteOnTicket(table.code, { slow: table.slow, missedSince: undefined, ...back });
}

/** How some tables stand. They must all be on the server, or else be one table in the page. */
export async function glanceAt(tickets: Ticket[]): Promise<Glance[]> {
  if (!tickets.length) return [];
  const { tables, gone } = await api.glance({
    asked: {
      tickets: tickets.slice(0, MOST_TABLES).map((ticket) => ({
        code: ticket.code,
        tokens: allTokensOf(ticket).slice(0, MOST_TOKENS),
        since: ticket.recorded ?? 0,
      })),
    },
  });
  tables.forEach(note);
  for (const code of gone)
    noteOnTicket(code, { missedSince: ticketFor(code).missedSince ?? Date.now() });
  return [...tables, ...(await glanceAt(tickets.slice(MOST_TABLES)))];
}
