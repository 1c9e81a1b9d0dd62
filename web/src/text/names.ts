/** Which spellings a reader would take for one name. */

/** These draw nothing, or only stretch or vowel Arabic letters. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800\u0640]|[\u064B-\u0652]/gu;

/**
 * The same for names that differ only in letter case, spacing, or a keyboard's kind of apostrophe or
 * hyphen. Accents count, since two names can be merged by hand and one cannot be split.
 */
export const keyOf = (name: string): string =>
  name
    .replace(/[‘’ʼ`´′]/g, "'")
    .replace(/\s/g, ' ')
    .replace(UNSEEN, '')
    .normalize('NFKC')
    .replace(/\p{Dash}/gu, '-')
    // There and back, so that ß meets SS, and Turkish ı meets I.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .replace(/ +/g, ' ')
    .trim();
