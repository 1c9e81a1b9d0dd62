import { t } from '../../language';
import type { GameInfo, TableInfo } from '../../protocol';

/** A race on one screen is played face to face. */
export const MOST_RACERS = 2;

export const whyNotShared = ({ title }: GameInfo): string =>
  t('lobby-race-for-two', { game: title });

/** The names of the people on any device that has too many for a race. */
export function crowded({ seats }: TableInfo): string[] {
  const deviceOf = seats.map(({ shares_with }, seat) => shares_with ?? seat);
  const sharing = (seat: number) => deviceOf.filter((it) => it === deviceOf[seat]).length;
  return seats.filter((_, seat) => sharing(seat) > MOST_RACERS).map(({ name }) => name);
}
