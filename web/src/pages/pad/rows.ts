import { t } from '../../language';
import type { PadFeat, PadLine, PadScores } from '../../protocol';
import { named, read, type Entry, type Sheet } from './sheet';

/** A sheet, and what the server made of it. */
export interface Scored {
  sheet: Sheet;
  scores: PadScores;
}

export interface Row extends Entry {
  /** Its place among the sheet's entries. */
  at: number;
  feat: PadFeat;
  /** Missing until the server has scored it. */
  line?: PadLine;
  /** Why it does not count, if it does not. */
  note: string | null;
}

/** The entries of `sheet`, each with its score unless something before it has changed since. */
export function rowsOf(sheet: Sheet, { sheet: known, scores }: Scored): Row[] {
  let same = true;
  return sheet.entries.map((text, at) => {
    same &&= text === known.entries[at];
    const entry = read(text);
    const line = same ? scores.lines[at] : undefined;
    const feat = scores.feats.find(({ letter }) => letter === entry.letter)!;
    const problem = line?.problem
      ? t('pad-not-counted', { problem: named(line.problem, sheet.names) })
      : null;
    return { ...entry, at, feat, line, note: line ? problem : t('pad-not-scored') };
  });
}
