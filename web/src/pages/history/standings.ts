/** What a family's games add up to. The games always come newest first. */
import { counts, type PlayedGame } from '../../device/history/game';
import { median } from '../../features/results/median';
import type { PersonOf } from './people';

export interface Standing {
  name: string;
  played: number;
  wins: number;
  /** Wins in a row, up to their latest game. */
  streak: number;
  best: number;
}

/** Whether each person won. Two seats that count as one person make one game of theirs. */
function peopleIn({ players }: PlayedGame, personOf: PersonOf): Map<string, boolean> {
  const people = new Map<string, boolean>();
  for (const player of players)
    if (!player.bot)
      people.set(personOf(player), player.won || people.get(personOf(player)) === true);
  return people;
}

/** Most wins first. */
export function standingsOf(games: PlayedGame[], personOf: PersonOf): Standing[] {
  const all = new Map<string, Standing>();
  for (const game of games.filter(counts).toReversed())
    for (const [name, won] of peopleIn(game, personOf)) {
      if (!all.has(name)) all.set(name, { name, played: 0, wins: 0, streak: 0, best: 0 });
      const standing = all.get(name)!;
      standing.played++;
      standing.wins += Number(won);
      standing.streak = won ? standing.streak + 1 : 0;
      standing.best = Math.max(standing.best, standing.streak);
    }
  return [...all.values()].sort((a, b) => b.wins - a.wins || a.played - b.played);
}

export interface Rivalry {
  /** A person's name, or the level of some bots. */
  rival: string;
  bots: boolean;
  played: number;
  won: number;
  lost: number;
}

/** For each rival, the games that both were in, and who won them. The commonest come first. */
export function rivalriesOf(games: PlayedGame[], personOf: PersonOf, person: string): Rivalry[] {
  const [people, levels] = [new Map<string, Rivalry>(), new Map<string, Rivalry>()];
  for (const game of games.filter(counts)) {
    const present = peopleIn(game, personOf);
    const won = present.get(person);
    if (won === undefined) continue;
    present.delete(person);
    const bots = new Map<string, boolean>();
    for (const each of game.players)
      if (each.bot) bots.set(each.bot, each.won || bots.get(each.bot) === true);
    for (const [tally, rivals] of [
      [people, present],
      [levels, bots],
    ] as const)
      for (const [rival, lost] of rivals) {
        if (!tally.has(rival))
          tally.set(rival, { rival, bots: tally === levels, played: 0, won: 0, lost: 0 });
        const rivalry = tally.get(rival)!;
        rivalry.played++;
        rivalry.won += Number(won);
        rivalry.lost += Number(lost);
      }
  }
  return [people, levels].flatMap((all) => [...all.values()].sort((a, b) => b.played - a.played));
}

export function inMonthOf(games: PlayedGame[], now: Date): PlayedGame[] {
  const [from, to] = [0, 1].map((on) => +new Date(now.getFullYear(), now.getMonth() + on));
  return games.filter(({ at }) => at >= from && at < to);
}

export interface Reactions {
  /** The Monday of each week. */
  weeks: Date[];
  /** For each week, the median of their games' medians, if they raced in it. */
  people: { name: string; ms: (number | null)[] }[];
}

/** Over the weeks that end with that of the latest live race. */
export function reactionsOf(games: PlayedGame[], personOf: PersonOf, count: number): Reactions {
  const real = games.filter(counts);
  const last = real.find(({ players }) => players.some(({ ms }) => ms !== undefined));
  if (!last) return { weeks: [], people: [] };
  const day = new Date(last.at);
  const monday = day.getDate() - ((day.getDay() + 6) % 7);
  const weeks = Array.from(
    { length: count },
    (_, week) => new Date(day.getFullYear(), day.getMonth(), monday - 7 * (count - 1 - week)),
  );
  const times = new Map<string, number[][]>();
  for (const { at, players } of real) {
    const week = weeks.findLastIndex((start) => +start <= at);
    if (week < 0) break;
    for (const player of players) {
      const [name, { ms }] = [personOf(player), player];
      if (ms === undefined) continue;
      if (!times.has(name))
        times.set(
          name,
          weeks.map(() => []),
        );
      times.get(name)![week].push(ms);
    }
  }
  const people = [...times].map(([name, byWeek]) => ({
    name,
    ms: byWeek.map((all) => (all.length ? Math.round(median(all)) : null)),
  }));
  return { weeks, people };
}
