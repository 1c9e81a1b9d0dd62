/** The whole history as one file, and back again. docs/records.md gives the format. */
import type { Merged, PlayedGame, Player, WholeGame } from '../archive/game';
import { idOf } from '../archive/identity';
import type { Days } from '../days';
import { sentences, t } from '../language';
import { asCsv, type Cell } from '../ui/csv';

const KIND = 'boomtable-history';
const FORMAT = 1;
export const MOST_MB = 400;

export interface Everything {
  games: WholeGame[];
  merged: Merged;
  days: Days;
}

/** With a game on each line. */
export function fileOf({ games, merged, days }: Everything): string[] {
  const heading = JSON.stringify({ kind: KIND, format: FORMAT, merged, days }).slice(0, -1);
  const lines = games.map(({ record, ...game }, at) => {
    const whole = { ...game, record: JSON.parse(record) };
    return `${at ? ',' : ''}\n${JSON.stringify(whole)}`;
  });
  return [`${heading},"games":[`, ...lines, '\n]}\n'];
}

export const foreign = (cause: string) => new Error(sentences(t('history-foreign'), cause));
const damaged = (cause: string) => new Error(sentences(t('history-damaged'), cause));

type Found = Record<string, unknown>;

const isObject = (it: unknown): it is Found =>
  typeof it === 'object' && it !== null && !Array.isArray(it);
const isText = (it: unknown): it is string => typeof it === 'string' && it.length <= 200;
const isDate = (it: unknown) =>
  isText(it) && /^\d{4}-\d\d-\d\d$/.test(it) && !isNaN(Date.parse(it));
const absentOr = (it: unknown, check: (it: unknown) => boolean) => it == null || check(it);
const each = (it: unknown, check: (value: unknown, key: string) => boolean) =>
  isObject(it) && Object.entries(it).every(([key, value]) => check(value, key));

const isPlayer = (it: unknown): it is Player =>
  isObject(it) &&
  isText(it.name) &&
  (it.bot === null || (isText(it.bot) && it.bot !== '')) &&
  Number.isFinite(it.score) &&
  typeof it.won === 'boolean' &&
  (it.ms === undefined || Number.isFinite(it.ms));

const isOutcome = (it: unknown) =>
  isObject(it) && typeof it.won === 'boolean' && [it.score, it.moves].every(Number.isFinite);

const isTry = (it: unknown) =>
  isObject(it) &&
  absentOr(it.zone, Number.isFinite) &&
  [it.outcome, it.expert].every((outcome) => absentOr(outcome, isOutcome));

const LAST_MOMENT = Date.UTC(9999, 11, 31);

function gameIn(found: unknown): WholeGame | null {
  if (!isObject(found)) return null;
  const { id, at, game, rules, players, own, code, daily, record } = found;
  const sound =
    isText(id) &&
    typeof at === 'number' &&
    at >= 0 &&
    at <= LAST_MOMENT &&
    isText(game) &&
    isObject(rules) &&
    Array.isArray(players) &&
    players.length >= 2 &&
    players.length <= 8 &&
    players.every(isPlayer) &&
    Array.isArray(own) &&
    own.every((seat) => Number.isInteger(seat) && seat in players) &&
    absentOr(daily, isDate) &&
    isObject(record) &&
    record.game === game &&
    (code === null ? id.startsWith('pad-') : isText(code) && id === idOf(record, players));
  if (!sound) return null;
  const kept = { id, at, game, rules, players, own, code, ...(isText(daily) && { daily }) };
  return { ...(kept as PlayedGame), record: JSON.stringify(record) };
}

/** Throws a sentence, unless all of it can be used. `known` names the games that there are. */
export function readFile(text: string, known: string[]): Everything {
  let found: unknown;
  try {
    found = JSON.parse(text);
  } catch {
    if (text.slice(0, 1000).includes(KIND)) throw damaged(t('history-damaged-json'));
    throw foreign(text.trim() ? t('history-foreign-not-json') : t('history-foreign-empty'));
  }
  if (!isObject(found) || found.kind !== KIND) {
    const record = isObject(found) && 'events' in found;
    throw foreign(record ? t('history-foreign-record') : t('history-foreign-other'));
  }
  const later = new Error(t('history-later'));
  if (typeof found.format === 'number' && found.format > FORMAT) throw later;
  const { format, games, merged, days } = found;
  if (format !== FORMAT || !Array.isArray(games)) throw damaged(t('history-damaged-heading'));
  if (!each(merged, isText)) throw damaged(t('history-damaged-names'));
  if (!each(days, (tries, date) => isDate(date) && each(tries, isTry)))
    throw damaged(t('history-damaged-days'));
  const read = games.map((game, at) => {
    const whole = gameIn(game);
    if (!whole) throw damaged(t('history-damaged-game', { number: at + 1, count: games.length }));
    if (!known.includes(whole.game)) throw later;
    return whole;
  });
  return { games: read, merged: merged as Merged, days: days as Days };
}

/** A line for each player in each game, oldest first. It is the same in every language. */
export function csvOf(games: PlayedGame[], personOf: (name: string) => string): string {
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
  for (const { id, at, game, code, daily, rules, players } of games.toReversed()) {
    const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();
    const where = daily ? 'deal of the day' : code ? 'table' : 'score pad';
    const facts = [id, local.slice(0, 19).replace('T', ' '), game, where, JSON.stringify(rules)];
    for (const { name, bot, score, won, ms } of players)
      table.push([...facts, bot ? name : personOf(name), bot, score, Number(won), ms]);
  }
  return asCsv(table);
}
