export type Cell = string | number | null | undefined;

/** Without it, Excel reads UTF-8 as some other encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

function quoted(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet would run these as formulas, even in quotes.
  const text = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}

export const asCsv = (table: Cell[][]): string =>
  BYTE_ORDER_MARK + table.map((cells) => `${cells.map(quoted).join(',')}\r\n`).join('');
