import { sentences, t } from '../../language';
import { isPerson } from '../../net/seat';
import type { TableInfo } from '../../protocol';

/** How the company for the next game differs from that of the last. It is empty if it does not. */
export function changesOfCompany({ joined, left, seats, slow }: TableInfo): string {
  const away = slow ? [] : seats.filter((seat) => isPerson(seat) && !seat.present);
  const free = seats.filter((seat) => seat.free).length;
  return sentences(
    left.length > 0 && t('frame-have-left', { names: left }),
    joined.length > 0 && t('frame-have-joined', { names: joined }),
    away.length > 0 && t('frame-are-away', { names: away.map(({ name }) => name) }),
    free > 0 && t('lobby-bots-will-fill', { count: free }),
  );
}
