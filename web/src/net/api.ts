/** The backend that the rest of the client talks to. */
import type { Backend } from './backend';
import { server } from './server';

export { ApiError } from './backend';

export const api: Backend = server;

/** The sentence to show for something that was thrown. */
export function sentenceOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
