/** The two ways to open a table. Each resolves to its code. */
import { keepTicket, recall, remember } from '../memory';
import { api } from '../net/api';
import type { GameInfo } from '../protocol';

/** A game against bots, which the room deals as soon as this browser's salt is in. */
export async function openAlone(game: GameInfo, level: string): Promise<string> {
  const bots = Array<string>(game.solo_seats - 1).fill(`bot:${level}`);
  const seats = ['human', ...bots];
  const { code, host_token } = await api.open({ game: game.name, seats, grow: true });
  const { name, avatar } = recall();
  const { token } = await api.sit(code, { name: name || 'You', avatar }, host_token);
  keepTicket({ code, token });
  remember({ undealt: code });
  return code;
}

/** A lobby that grows as friends arrive. Whoever opened it hosts once they sit down. */
export async function openForFriends(game: GameInfo): Promise<string> {
  const seats = Array<string>(game.solo_seats).fill('human');
  const { code, host_token } = await api.open({ game: game.name, seats, grow: true });
  keepTicket({ code, hostToken: host_token });
  return code;
}
