/** Copies the games that this device has finished at a table into its history. */
import { finishDay } from '../days';
import { noteOnTicket, ticketFor } from '../memory';
import { api, ApiError, sentenceOf } from '../net/api';
import type { Glance, OwnResult } from '../protocol';
import { notify } from '../ui/notify.svelte';
import { changeHistory } from './database';
import type { WholeGame } from './game';
import { idOf } from './identity';
import { median } from './median';

interface GameRecord {
  date?: string;
  rules?: WholeGame['rules'];
  events: { seat?: number; ms?: number }[];
}

function gameOf(code: string, { result, seats }: OwnResult, text: string, timed: boolean) {
  const record: GameRecord = JSON.parse(text);
  const movesOf = (seat: number) => record.events.filter((event) => event.seat === seat);
  const players = result.players.map(({ name, bot, score, won }, seat) => {
    const times = timed && !bot ? movesOf(seat).flatMap(({ ms }) => ms ?? []) : [];
    return { name, bot, score, won, ...(times.length > 0 && { ms: Math.round(median(times)) }) };
  });
  const game: WholeGame = {
    id: idOf(record, players),
    at: record.date ? Date.parse(record.date) : Date.now(),
    game: result.game,
    rules: record.rules ?? {},
    players,
    own: seats,
    code,
    ...(result.daily && { daily: result.daily }),
    record: text,
  };
  return { game, moves: movesOf(seats[0]).length };
}

let queue = Promise.resolve();
let warned = false;

async function keepEach({ table: { code }, results }: Glance) {
  for (const own of results) {
    const { number, daily, live_race } = own.result;
    if (number <= (ticketFor(code).recorded ?? 0)) continue;
    const text = await (await api.record(code, number)).text();
    const { game, moves } = gameOf(code, own, text, live_race);
    const { won, score } = game.players[own.seats[0]];
    if (daily) finishDay(daily, game.game, { won, score, moves });
    await changeHistory({ add: [game] });
    noteOnTicket(code, { recorded: number });
  }
}

/** A game that cannot be fetched or stored now is tried again at the next look. */
export const collect = (glance: Glance): Promise<void> =>
  (queue = queue.then(() =>
    keepEach(glance).catch((error) => {
      if (error instanceof ApiError || warned) return;
      warned = true;
      notify(sentenceOf(error));
    }),
  ));
