/** Opening a family's tables, and sitting down at them. Each resolves to the table's code. */
import { personSecret } from '../../device/person';
import { deviceSecret } from '../../device/profile';
import { amendTicket, ticketFor, tokensOf, withSeats } from '../../device/tickets';
import { FEWEST_SEATS, MOST_SEATS } from '../../features/lobby/limits';
import { server } from '../../net/hosts';
import type { FamilyPage, MemberInfo } from '../../protocol';
import { readerOf } from './members';

/** Seat these members on this device, its owner first. Whoever has a seat already gets that one. */
export async function sitAt(code: string, members: MemberInfo[]): Promise<string> {
  const [token, device] = [personSecret(), deviceSecret()];
  const taken = [];
  for (const { id, name, avatar } of members)
    taken.push(await server.api.sit({ code, token, asked: { name, avatar, device, member: id } }));
  // The ticket may have other tokens for the same seats, and seats that were not asked for now.
  const tokens = [...taken.map((it) => it.token), ...tokensOf(ticketFor(code))];
  const { seats } = await server.api.holdSeats({ code, token, asked: { tokens } });
  const first = taken[0].seat;
  const ordered = seats.toSorted((a, b) => +(b.seat === first) - +(a.seat === first));
  amendTicket(code, { ...withSeats(ordered.map((it) => it.token)), watching: false });
  return code;
}

/** It has the family's rules, and a seat for each who may come. The server asks them. */
export async function openFor(
  page: FamilyPage,
  game: string,
  slow: boolean,
  children: MemberInfo[],
): Promise<string> {
  const expected = page.members.filter(({ phone }) => phone).length + children.length;
  const seats = Array<string>(Math.min(Math.max(expected, FEWEST_SEATS), MOST_SEATS)).fill('human');
  const asked = { game, seats, slow, grow: true, family: page.code };
  const { code } = await server.api.openTable({ asked, token: personSecret() });
  return sitAt(code, [readerOf(page), ...children]);
}
