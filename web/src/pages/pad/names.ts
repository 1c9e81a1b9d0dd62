/** Players' names, as a reader sees them. */
import { CREW } from '../../ui/art/crew';
import { t } from '../../language';
import { keyOf } from '../../text/names';

/** These would turn the text that follows the name. */
const TURNING = /[\u202A-\u202E\u2066-\u2069]/g;
/** An emoji that is newer than the browser counts as unassigned. */
const SEEN = /[\p{L}\p{N}\p{P}\p{S}\p{Cn}]/u;

const spaced = (text: string) => text.replace(/[\s\u2800\u3164\uFFA0]+/g, ' ').trim();

const asSeen = (name: string) => keyOf(name).replaceAll(' ', '');

/** A name with nothing to see gives way to its portrait's. */
export const tidied = (names: string[]) =>
  names.map((name, seat) =>
    SEEN.test(asSeen(name)) ? spaced(name.replace(TURNING, '')) : CREW[seat].name,
  );

/** The sentence that refuses these names, if two are alike. */
export function clashOf(typed: string[]): string | null {
  const names = tidied(typed);
  const seen = names.map(asSeen);
  const first = seen.findIndex((name, seat) => seen.includes(name, seat + 1));
  return first < 0 ? null : t('pad-names-clash', { name: names[first] });
}
