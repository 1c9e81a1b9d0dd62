/** A lesson knows the table's buttons only by the names that a screen reader hears. */
import type { LessonStep } from '../protocol';

function isNamed(button: Element, pattern: string): boolean {
  const name = button.getAttribute('aria-label') ?? button.textContent;
  return new RegExp(pattern).test(name.replace(/\s+/g, ' ').trim());
}

/** The buttons that do what a step asks. Twins, such as two 7s, are equally good. */
export function wantedBy({ tap, within }: LessonStep, table: Element): HTMLButtonElement[] {
  const group = within ? table.querySelector(`[aria-label="${within}"]`) : table;
  if (!tap || !group) return [];
  return [...group.querySelectorAll('button')].filter((button) => isNamed(button, tap));
}

/** What the rules say of a tap on some other card. */
export function answerTo(button: Element, { answers }: LessonStep): string | undefined {
  return Object.entries(answers).find(([pattern]) => isNamed(button, pattern))?.[1];
}
