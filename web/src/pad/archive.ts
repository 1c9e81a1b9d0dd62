/** A pad's game is in the history for as long as it has a winner. */
import { changeHistory } from '../archive/database';
import type { WholeGame } from '../archive/game';
import { hashOf } from '../archive/identity';
import { recall, remember } from '../memory';
import type { Scored } from './rows';

export async function archive({ sheet, scores }: Scored): Promise<void> {
  const { game, names, rules, entries } = sheet;
  const id = `pad-${sheet.id ?? hashOf([game, sheet.ids?.[0] ?? entries[0]])}`;
  const kept = recall().padKept;
  const won = scores.winner !== null;
  // What has been kept once is left alone, so that a game deleted from the history stays deleted.
  const state = hashOf([names, rules, entries]);
  if (kept?.id === id ? kept.state === state : !won) return;
  const players = names.map((name, seat) => ({
    name,
    bot: null,
    score: scores.scores[seat],
    won: seat === scores.winner,
  }));
  const at = kept?.id === id ? kept.at : Date.now();
  const record = JSON.stringify({ game, names, rules, entries });
  const whole: WholeGame = { id, at, game, rules, players, own: [], code: null, record };
  await changeHistory({ drop: [id], add: won ? [whole] : [] });
  remember({ padKept: won ? { id, state, at } : null });
}
