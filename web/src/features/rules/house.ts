import { t } from '../../language';
import type { HouseRule, TableInfo } from '../../protocol';
import { sortedJson } from '../../text/sorted-json';

/** House rules by name. One that is left out has its default. */
export type Rules = TableInfo['rules'];
export type RuleValue = Rules[string];

export function valueOf(rule: HouseRule, rules: Rules): RuleValue {
  return rule.name in rules ? rules[rule.name] : rule.default;
}

export function agree(all: HouseRule[], one: Rules, other: Rules): boolean {
  const spell = (rule: HouseRule, rules: Rules) => sortedJson(valueOf(rule, rules));
  return all.every((rule) => spell(rule, one) === spell(rule, other));
}

export function changed(all: HouseRule[], rules: Rules): HouseRule[] {
  return all.filter((rule) => !agree([rule], rules, {}));
}

/** A value in a word or two: "Any time", "75", "80 cards". */
export function brief(rule: HouseRule, value: RuleValue): string {
  if (value === null) return t('rules-auto');
  if (typeof value !== 'object') return rule.labels[value] ?? String(value);
  return t('count-cards', { count: Object.values(value).reduce((sum, copies) => sum + copies, 0) });
}

/** What a value means, in a sentence. */
export function meaning(rule: HouseRule, value: RuleValue): string {
  return (typeof value === 'string' && rule.options[value]) || rule.help;
}

/** What is wrong with a typed number, in the form's own words. The server judges all the rest. */
export function faultOf(rule: HouseRule, value: RuleValue): string | null {
  const within = (typed: unknown, low: number, high: number) =>
    Number.isSafeInteger(typed) && Number(typed) >= low && Number(typed) <= high;
  if (rule.kind === 'deck' && !Object.values(value!).every((n) => within(n, 0, Infinity))) {
    return t('rules-bad-copies');
  }
  if (rule.kind !== 'number' || (value === null && rule.default === null)) return null;
  if (within(value, rule.low, rule.high)) return null;
  // As they would be typed, with no separators.
  return t('rules-bad-number', { rule: rule.label, low: `${rule.low}`, high: `${rule.high}` });
}
