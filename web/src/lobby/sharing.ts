import type { GameInfo } from '../protocol';

/** Why a game cannot be played by passing one device round. */
export function whyNotShared({ title }: GameInfo): string {
  return `${title} is a race, so each player needs a device of their own.`;
}
