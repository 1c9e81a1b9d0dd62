/** Which of this device's tabs last took the seats at a table. */
import { newSecret } from './secret';
import { amendTicket, ticketFor } from './tickets';

const THIS_TAB = newSecret();

export const playInThisTab = (code: string) => amendTicket(code, { tab: THIS_TAB });

export const isInAnotherTab = (code: string) => (ticketFor(code).tab ?? THIS_TAB) !== THIS_TAB;
