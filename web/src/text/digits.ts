/** Arabic, Persian and full-width digits, as keyboards type them. Each run starts on a round 16. */
const OTHER_DIGITS = /[\u0660-\u0669\u06F0-\u06F9\uFF10-\uFF19]/g;

export const withPlainDigits = (text: string) =>
  text.replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
