import { isInPage } from '../net/api';

/** The code of a table in the page would be of no use to anyone. */
export const nameOfTable = (code: string) => (isInPage(code) ? 'Your table' : `Table ${code}`);
