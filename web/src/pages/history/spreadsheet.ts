/** The history as a file for a spreadsheet. */
import { counts, type PlayedGame } from '../../device/history/game';
import { asCsv, type Cell } from '../../ui/csv';
import { inEnglish, type PersonOf } from './people';

const WHERE = { played: 'table', practice: 'practice', daily: 'deal of the day', pad: 'score pad' };

/** A line for each player in each game, oldest first. It is the same in every language. */
export function csvOf(games: PlayedGame[], personOf: PersonOf): string {
  const table: Cell[][] = [
    [
      'Id',
      'Date',
      'Game',
      'Where',
      'House rules',
      'Player',
      'Bot',
      'Score',
      'Won',
      'Reaction (ms)',
    ],
  ];
  for (const { id, kind, at, game, rules, players } of games.filter(counts).toReversed()) {
    const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();
    const facts = [
      id,
      local.slice(0, 19).replace('T', ' '),
      game,
      WHERE[kind],
      JSON.stringify(rules),
    ];
    for (const player of players) {
      const { name, bot, score, won, ms } = player;
      table.push([...facts, bot ? name : inEnglish(personOf(player)), bot, score, Number(won), ms]);
    }
  }
  return asCsv(table);
}
