import type { FamilyPage } from '../../protocol';

interface Call {
  words: 'family-someone-asks' | 'home-your-turn' | 'family-you-are-asked' | 'family-open-table';
  game?: string;
  urgent?: boolean;
}

/** The one thing in a family that most needs its reader, if there is any. */
export function callOf({ you, claims, tables }: FamilyPage): Call | null {
  if (claims.length) return { words: 'family-someone-asks', urgent: true };
  const open = tables.filter(({ table }) => table.phase !== 'over');
  const turn = open.find(
    ({ table, members, waiting }) => !table.break_by && waiting.some((at) => members[at] === you),
  );
  if (turn) return { words: 'home-your-turn', game: turn.table.game, urgent: true };
  const asked = open.find(({ table, asked }) => table.room && asked.includes(you));
  if (asked) return { words: 'family-you-are-asked', game: asked.table.game, urgent: true };
  return open.length ? { words: 'family-open-table', game: open[0].table.game } : null;
}
