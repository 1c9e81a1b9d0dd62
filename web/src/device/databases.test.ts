import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { database, storageWatch } from './databases';

vi.mock('idb', () => ({ openDB: vi.fn() }));

const failure = (name: string) => new DOMException('', name);
const opening = vi.mocked(openDB);
let withDatabase: ReturnType<typeof database>['use'];

beforeEach(() => {
  opening.mockReset().mockImplementation(async () => ({ close() {} }) as never);
  Object.assign(storageWatch, { worked: false, lost: vi.fn() });
  withDatabase = database('test', 1, () => {}).use;
});

test('work that found its database closed is done on a new connection', async () => {
  const work = vi.fn().mockRejectedValueOnce(failure('InvalidStateError')).mockResolvedValue(1);
  expect(await withDatabase(work)).toBe(1);
  expect(opening).toHaveBeenCalledTimes(2);
  expect(storageWatch.lost).not.toHaveBeenCalled();
});

test('work that was cut short is not done twice', async () => {
  const work = vi.fn().mockRejectedValue(failure('UnknownError'));
  await expect(withDatabase(work)).rejects.toThrow();
  expect(work).toHaveBeenCalledOnce();
});

test('storage that never opened is not lost, so no page reloads for ever', async () => {
  opening.mockRejectedValue(failure('UnknownError'));
  await expect(withDatabase(async () => 1)).rejects.toThrow();
  expect(storageWatch.lost).not.toHaveBeenCalled();
});

test('storage that worked and will not open again is lost', async () => {
  await withDatabase(async () => 1);
  opening.mockRejectedValue(failure('UnknownError'));
  await expect(withDatabase(() => Promise.reject(failure('UnknownError')))).rejects.toThrow();
  expect(storageWatch.lost).toHaveBeenCalledOnce();
});
