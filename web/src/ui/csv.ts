export type Cell = string | number | null | undefined;

/** Without it, Excel reads UTF-8 as some other encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

function quoted(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet would run these as formulas, even in quotes.
  const text = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * A spreadsheet expects semicolons where its device writes decimal commas, and in Switzerland.
 * The language that the page has been set to has no say in that.
 */
function separatorFor(locale: string | undefined): string {
  return (0.5).toLocaleString(locale).includes(',') || /-(CH|LI)\b/.test(locale ?? '') ? ';' : ',';
}

export function asCsv(table: Cell[][]): string {
  const separator = separatorFor(globalThis.navigator?.language);
  return (
    BYTE_ORDER_MARK + table.map((cells) => `${cells.map(quoted).join(separator)}\r\n`).join('')
  );
}
