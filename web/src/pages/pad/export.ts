/** The pad as a file for a spreadsheet. */
import { nameOf, t, withoutMarks } from '../../language';
import { asCsv, type Cell } from '../../ui/csv';
import type { Row } from './rows';

const plain = (cell: Cell) => (typeof cell === 'string' ? withoutMarks(cell) : cell);

/** A line for each player in each entry. One that does not count keeps what was written. */
export function csvOf(rows: Row[], names: string[], unit: string): string {
  const table: Cell[][] = [
    [
      t('pad-column-entry'),
      t('pad-column-round'),
      t('pad-column-player'),
      t('pad-column-feat'),
      t('pad-column-total'),
      t('pad-column-points'),
      t('pad-column-reason'),
      t('pad-column-score', { unit }),
    ],
  ];
  for (const { at, seat: doer, totals, feat, line, note } of rows) {
    names.forEach((name, seat) => {
      if (seat !== doer && typeof totals[seat] !== 'number') return;
      const award = line?.awards.find((each) => each.seat === seat);
      const written = [
        at + 1,
        line?.title || null,
        nameOf(name),
        seat === doer ? feat.label : null,
      ];
      const points = line?.playoff ? null : award?.points;
      table.push([...written, totals[seat], points, award?.reason ?? note, award?.score]);
    });
  }
  return asCsv(table.map((cells) => cells.map(plain)));
}
