/** The pad as a file for a spreadsheet. */
import type { Row } from './rows';

type Cell = string | number | null | undefined;

/** Without it, Excel reads UTF-8 as some other encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

function quoted(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet would run these as formulas, even in quotes.
  const text = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}

/** A line for each player in each entry. One that does not count keeps what was written. */
export function csvOf(rows: Row[], names: string[], unit: string): string {
  const table: Cell[][] = [
    ['Entry', 'Round', 'Player', 'Did', 'Hand total', 'Points', 'Reason', `Score (${unit}s)`],
  ];
  for (const { at, seat: doer, totals, feat, line, note } of rows) {
    names.forEach((name, seat) => {
      if (seat !== doer && typeof totals[seat] !== 'number') return;
      const award = line?.awards.find((each) => each.seat === seat);
      const written = [at + 1, line?.title || null, name, seat === doer ? feat.label : null];
      const points = line?.playoff ? null : award?.points;
      table.push([...written, totals[seat], points, award?.reason ?? note, award?.score]);
    });
  }
  return BYTE_ORDER_MARK + table.map((cells) => `${cells.map(quoted).join(',')}\r\n`).join('');
}
