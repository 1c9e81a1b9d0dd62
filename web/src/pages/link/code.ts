import { withPlainDigits } from '../../text/digits';

const LENGTH = 10;

/** The code that links a device, from what was typed or pasted, which may be its whole link. */
export const linkCodeIn = (text: string): string =>
  withPlainDigits(text.split('#').at(-1)!)
    .normalize('NFKC')
    .replace(/\W/g, '')
    .toUpperCase()
    .slice(0, LENGTH);

export const inHalves = (code: string) => `${code.slice(0, LENGTH / 2)} ${code.slice(LENGTH / 2)}`;
