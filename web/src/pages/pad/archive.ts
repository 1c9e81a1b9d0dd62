/** A pad's games are in the history for as long as they have a winner. */
import { factsOf, isDeleted } from '../../device/history/copies';
import { changeHistory, type Held } from '../../device/history/database';
import { isGame, type Copy, type WholeGame } from '../../device/history/game';
import { hashOf } from '../../device/history/identity';
import { loadProfile, saveProfile } from '../../device/profile';
import { api, sentenceOf } from '../../net/api';
import type { PadScores } from '../../protocol';
import { notify } from '../../ui/notify.svelte';
import { loadHistory } from './history';
import { markOf, type Sheet } from './sheet';

export const score = ({ game, names, rules, entries }: Sheet) =>
  api.score({ game, asked: { players: names.length, rules, entries } });

export const idOfPad = (sheet: Sheet) => `pad-${sheet.id}`;
const stateOf = ({ names, rules, entries, ids }: Sheet) => hashOf([names, rules, entries, ids]);

/** The revisions that bring the history into line with a sheet. A deleted game stays deleted. */
function revisions(sheet: Sheet, { finished }: PadScores, held: Held): Copy[] {
  const { game, names, rules } = sheet;
  const pad = idOfPad(sheet);
  const games = finished.map(({ entry, scores, winner }, place): WholeGame => {
    const id = entry === null ? pad : `${pad}-${markOf(sheet, entry).id}`;
    const entries = entry === null ? sheet.entries : [sheet.entries[entry]];
    const before = held.get(id);
    return {
      ...after(id),
      kind: 'pad',
      // Games that are copied together keep their order.
      at: isGame(before) ? before.at : Date.now() - (finished.length - 1 - place),
      game,
      rules,
      players: names.map((name, seat) => ({
        name,
        bot: null,
        score: scores[seat],
        won: seat === winner,
      })),
      own: [],
      code: null,
      record: JSON.stringify({ game, names, rules, entries }),
    };
  });
  const undone = [...held.keys()]
    .filter((id) => (id === pad || id.startsWith(`${pad}-`)) && !games.some((it) => it.id === id))
    .map(after);
  return [...games, ...undone].filter((copy) => {
    const before = held.get(copy.id);
    // A correction that leaves a match's result as it was still changes its record.
    const news = !before || factsOf(before) !== factsOf(copy) || (isGame(copy) && copy.id === pad);
    return news && !isDeleted(before);
  });

  /** By the clock, so that it outranks other devices' copies even if this one's were cleared. */
  function after(id: string) {
    const { revision = 0, deletions = 0 } = held.get(id) ?? {};
    return { id, revision: Math.max(revision + 1, Date.now()), deletions };
  }
}

function isArchived(sheet: Sheet): boolean {
  const kept = loadProfile().padKept;
  return kept?.id === idOfPad(sheet) && kept.state === stateOf(sheet);
}

let queue = Promise.resolve();

/** Sheets are taken in the order that they were written, whichever is scored first. */
export function archive(sheet: Sheet, scoring: Promise<PadScores>): Promise<void> {
  const scored = scoring.catch(() => null);
  async function copy() {
    const scores = await scored;
    if (!scores || isArchived(sheet)) return;
    await changeHistory({ offer: (held) => revisions(sheet, scores, held) });
    saveProfile({ padKept: { id: idOfPad(sheet), state: stateOf(sheet) } });
  }
  return (queue = queue.then(copy).catch((error) => notify(sentenceOf(error))));
}

/** For a pad that was left before its last change had been scored. */
export async function archiveStored(): Promise<void> {
  const sheet = loadHistory()?.sheet;
  if (sheet && !isArchived(sheet)) await archive(sheet, score(sheet));
}
