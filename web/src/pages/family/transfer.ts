/** Taking all of a family's games out as a history's file, and bringing such a file in. */
import type { PlayedGame, WholeGame } from '../../device/history/game';
import { deviceMark } from '../../device/history/owner';
import { t } from '../../language';
import { server } from '../../net/hosts';
import type { Exported, FinishedGame, MemberInfo } from '../../protocol';
import { keyOf } from '../../text/names';
import { fileOf, gamesIn, type Everything } from '../history/file';
import type { Pass } from './visit.svelte';

const AT_ONCE = 50;
const LONGEST_RECORD = 2 * 2 ** 20;

/** Any device can import it. It also has the family's page. */
export async function exported(pass: Pass, reader: MemberInfo) {
  const parts: Exported[] = [];
  for await (const part of server.api.exportFamily(pass, new AbortController().signal))
    parts.push(part);
  if (parts.at(-1)?.more !== false) throw new Error(t('family-away'));
  const games = parts.flatMap((part) => part.games);
  const everything = {
    owner: { name: reader.name, device: deviceMark() },
    family: parts[0].family,
    games: games.filter(({ record }) => record) as WholeGame[],
    unrecorded: games.filter(({ record }) => !record) as PlayedGame[],
    gone: parts.flatMap((part) => part.gone),
    merged: {},
    days: {},
    preferences: {},
  };
  return { file: new Blob(fileOf(everything), { type: 'application/json' }), count: games.length };
}

/** The server counts a game's own seat as the sender's, so another person's file goes by names. */
export function gamesToSend(file: Everything, reader: MemberInfo): FinishedGame[] {
  const { owner } = file;
  const names = [reader.name, ...reader.aliases].map(keyOf);
  const own = owner.device === deviceMark() || names.includes(keyOf(owner.name));
  return gamesIn(file).map((game) => ({
    ...game,
    own: own ? game.own : [],
    record: 'record' in game && game.record.length <= LONGEST_RECORD ? game.record : null,
  }));
}

/** A game that the family has already changes nothing, so it is safe to send them all again. */
export async function bringIn(pass: Pass, games: FinishedGame[]): Promise<void> {
  for (let at = 0; at < games.length; at += AT_ONCE)
    await server.api.keepOurs({ ...pass, asked: { games: games.slice(at, at + AT_ONCE) } });
}
