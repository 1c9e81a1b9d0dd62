/** The ways to open a table. Each resolves to its code. */
import { deviceSecret, keepTicket, recall, remember, withSeats } from '../memory';
import { api, openOnThisDevice } from '../net/api';
import type { GameInfo } from '../protocol';
import { lastOf } from '../rules/kept.svelte';
import { startingRules } from '../rules/presets';

/** A game against bots, which the room deals as soon as this browser's salt is in. */
export async function openAlone(game: GameInfo, level: string): Promise<string> {
  const last = lastOf(game);
  const bots = Array<string>(last.seats - 1).fill(`bot:${level}`);
  const seats = ['human', ...bots];
  const { name, avatar, paced } = recall();
  const { code, host_token } = await openOnThisDevice({
    game: game.name,
    seats,
    rules: last.rules,
    paced,
    grow: true,
  });
  const seat = { name: name || 'You', avatar, device: deviceSecret() };
  const { token } = await api.sit(code, seat, host_token);
  keepTicket({ code, token });
  remember({ undealt: code });
  return code;
}

/** A game for people who pass this device round, dealt in the same way. */
export async function openShared(game: GameInfo, names: string[]): Promise<string> {
  const seats = names.map(() => 'human');
  const table = { game: game.name, seats, rules: startingRules(game, seats.length), grow: true };
  const { code, host_token } = await openOnThisDevice(table);
  const tokens = [];
  for (const [avatar, name] of names.entries()) {
    tokens.push((await api.sit(code, { name, avatar, device: deviceSecret() }, host_token)).token);
  }
  keepTicket({ code, ...withSeats(tokens) });
  remember({ undealt: code });
  return code;
}

/** A lobby that grows as friends arrive. Whoever opened it hosts once they sit down. */
export async function openForFriends(game: GameInfo): Promise<string> {
  const { seats: count, rules } = lastOf(game);
  const seats = Array<string>(count).fill('human');
  const { code, host_token } = await api.open({ game: game.name, seats, rules, grow: true });
  keepTicket({ code, hostToken: host_token });
  return code;
}
