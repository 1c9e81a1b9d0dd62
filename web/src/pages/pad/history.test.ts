import { expect, test, vi } from 'vitest';
import { changed, loadHistory, nextStep, saveHistory, stepped } from './history';
import { added, loadSheet, markOf, replaced, type Sheet } from './sheet';

const SHEET: Sheet = {
  id: 'one',
  game: 'boom',
  names: ['Ann', 'Ben'],
  rules: {},
  entries: ['b1', 'b1'],
};
const FIRST = changed(null, 'start', SHEET);

test('changes are undone and redone in order, after a reload too', () => {
  const stored = new Map<string, string>();
  const getItem = (key: string) => stored.get(key) ?? null;
  vi.stubGlobal('localStorage', { getItem, setItem: stored.set.bind(stored) });
  const renamed = { ...SHEET, names: ['Cy', 'Di'] };
  const fresh = { ...SHEET, id: 'two', game: 'kaboom', entries: [] };
  expect(saveHistory(changed(changed(FIRST, 'names', renamed), 'start', fresh))).toBe(true);
  expect([...stored.keys()]).toEqual(['boomtable.pad.v1']);
  expect(loadSheet()).toMatchObject(fresh);

  const once = stepped(loadHistory()!, 'undo');
  const twice = stepped(once, 'undo');
  expect([once.sheet, twice.sheet]).toEqual([renamed, SHEET]);
  expect(stepped(stepped(twice, 'redo'), 'redo').sheet).toEqual(fresh);
  expect(nextStep(changed(twice, 'names', renamed), 'redo')).toBeUndefined();
});

test('a sheet with no history gives up its last entry', () => {
  expect(stepped(FIRST, 'undo').sheet.entries).toEqual(['b1']);
});

test('it says when the browser stores nothing', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(saveHistory(FIRST)).toBe(false);
});

test('an edit follows its own entry, even among others that read the same', () => {
  const sheet = added(SHEET, 'b1');
  const [first, second] = [markOf(sheet, 0), markOf(sheet, 1)];
  const shorter = replaced(sheet, first)!;
  expect(replaced(shorter, second, 'o0')!.entries).toEqual(['o0', 'b1']);
  expect(replaced(shorter, first, 'o0')).toBeNull();
  expect(replaced(added(shorter, 'b1'), first)).toBeNull();
  expect(replaced(replaced(sheet, second, 'l0')!, second, 'o0')).toBeNull();
});

test('a pad from before they had ids gets one that Undo keeps, and that no other device shares', () => {
  const older = { ...SHEET, id: undefined };
  const ids = ['here', 'there'].map((device) => {
    const stored = new Map([['boomtable.v1', JSON.stringify({ device })]]);
    vi.stubGlobal('localStorage', {
      getItem: stored.get.bind(stored),
      setItem: stored.set.bind(stored),
    });
    saveHistory(changed(changed(null, 'start', older), 'edit', { ...older, entries: ['b0'] }));
    const { sheet } = loadHistory()!;
    expect(stepped(loadHistory()!, 'undo').sheet.id).toBe(sheet.id);
    return sheet.id;
  });
  expect(ids[0]).not.toBe(ids[1]);
});
