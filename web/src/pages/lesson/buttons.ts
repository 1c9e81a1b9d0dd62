/** A lesson knows a button by its `data-control`, and a group of them by its `data-area`. */
import type { LessonStep } from '../../protocol';

/** The buttons that do what a step asks. Twins, such as two 7s, are equally good. */
export function wantedBy({ tap, within }: LessonStep, table: Element): HTMLElement[] {
  const area = within ? table.querySelector(`[data-area="${within}"]`) : table;
  if (!tap || !area) return [];
  return [...area.querySelectorAll<HTMLElement>(`[data-control="${tap}"]`)];
}

/** What the rules say of a tap on some other card. */
export function answerTo({ dataset }: HTMLElement, { answers }: LessonStep): string | undefined {
  return dataset.control && answers[dataset.control];
}
