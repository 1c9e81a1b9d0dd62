/** The changes that led to a sheet, so that each can be undone, and the undoing undone. */
import { hashOf } from '../../device/history/identity';
import { deviceSecret, loadProfile } from '../../device/profile';
import { save } from '../../device/store';
import { isSheet, loadSheet, type Sheet } from './sheet';

export type Change = 'add' | 'edit' | 'delete' | 'rules' | 'names' | 'start';

export interface Step {
  change: Change;
  /** As it is on the far side of the change. */
  sheet: Sheet;
}

export interface History {
  sheet: Sheet;
  /** The nearest is last, in both. */
  undo: Step[];
  redo: Step[];
}

export type Way = 'undo' | 'redo';

const MOST_STEPS = 50;

export function changed(history: History | null, change: Change, sheet: Sheet): History {
  if (!history) return { sheet, undo: [], redo: [] };
  const undo = [...history.undo, { change, sheet: history.sheet }].slice(-MOST_STEPS);
  return { sheet, undo, redo: [] };
}

/** Where the history runs out, entries can still be undone one by one. */
export function nextStep({ sheet, ...steps }: History, way: Way): Step | undefined {
  if (steps[way].length) return steps[way][steps[way].length - 1];
  if (way === 'redo' || !sheet.entries.length) return undefined;
  const [entries, ids] = [sheet.entries.slice(0, -1), sheet.ids?.slice(0, -1)];
  return { change: 'add', sheet: { ...sheet, entries, ids } };
}

export function stepped(history: History, way: Way): History {
  const step = nextStep(history, way);
  if (!step) return history;
  const back = way === 'undo' ? 'redo' : 'undo';
  return {
    ...history,
    sheet: step.sheet,
    [way]: history[way].slice(0, -1),
    [back]: [...history[back], { change: step.change, sheet: history.sheet }].slice(-MOST_STEPS),
  };
}

const stepsOf = (found: unknown): Step[] =>
  Array.isArray(found) ? found.filter((step) => isSheet(step?.sheet)) : [];

/** For a sheet from before they had ids. If its game is in the history, that has settled it. */
function idFor({ game, names, entries, ids }: Sheet): string {
  const id = hashOf([game, ids?.[0] ?? entries[0]]);
  return loadProfile().padKept?.id === `pad-${id}` ? id : hashOf([id, names, deviceSecret()]);
}

/** A step's sheet is the same pad as the one after it, unless a new pad was started between. */
function withIds(steps: Step[], id: string): Step[] {
  const nearestFirst = steps.toReversed().map(({ change, sheet }) => {
    id = sheet.id ?? (change === 'start' ? idFor(sheet) : id);
    return { change, sheet: { ...sheet, id } };
  });
  return nearestFirst.toReversed();
}

/** The steps lie beside the sheet's own keys, where a page that knows of none leaves them be. */
export function loadHistory(): History | null {
  const found: (Sheet & Partial<History>) | null = loadSheet();
  if (!found) return null;
  const { undo, redo, ...sheet } = found;
  const id = sheet.id ?? idFor(sheet);
  return {
    sheet: { ...sheet, id },
    undo: withIds(stepsOf(undo), id),
    redo: withIds(stepsOf(redo), id),
  };
}

/** Whether the browser agreed to keep the sheet. If space is short, it goes without its steps. */
export const saveHistory = ({ sheet, undo, redo }: History) =>
  save('pad', { ...sheet, undo, redo }) || save('pad', sheet);
