import { tokensOf, type Ticket } from '../memory';
import { api } from './api';

/** How some tables stand. They must all be on the server, or else be one table in the page. */
export const glanceAt = (tickets: Ticket[]) =>
  api.glance(
    tickets.map((ticket) => ({
      code: ticket.code,
      tokens: [...tokensOf(ticket), ...(ticket.hostToken ? [ticket.hostToken] : [])],
      since: ticket.recorded ?? 0,
    })),
  );
