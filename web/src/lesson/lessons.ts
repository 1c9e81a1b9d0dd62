import { ApiError } from '../net/api';
import type { Lesson } from '../protocol';

export async function fetchLesson(game: string): Promise<Lesson> {
  const response = await fetch(`/api/lessons/${game}`).catch(() => null);
  if (response?.ok) return response.json();
  throw new ApiError('The lesson did not load. Check your connection.', response?.status ?? 0);
}
