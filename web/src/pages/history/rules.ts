/** House rules that came from a file, held against what the catalog says that each may be. */
import type { GameInfo } from '../../protocol';
import { faultOf, type Rules, type RuleValue } from '../../features/rules/house';

export const isObject = (it: unknown): it is Record<string, unknown> =>
  typeof it === 'object' && !!it && !Array.isArray(it);

function isSound(game: GameInfo, name: string, value: RuleValue): boolean {
  const rule = game.house_rules.find((each) => each.name === name);
  if (!rule) return false;
  if (value === rule.default) return true;
  if (rule.kind === 'choice')
    return typeof value === 'string' && Object.hasOwn(rule.options, value);
  const cards = rule.default as object;
  if (rule.kind === 'deck' && !(isObject(value) && Object.keys(value).every((it) => it in cards)))
    return false;
  return faultOf(rule, value) === null;
}

export const areSound = (game: GameInfo, rules: unknown): rules is Rules =>
  isObject(rules) &&
  Object.entries(rules).every(([name, value]) => isSound(game, name, value as RuleValue));

/** For a game that was imported before rules were checked. */
export const soundPartOf = (game: GameInfo, rules: Rules): Rules =>
  Object.fromEntries(Object.entries(rules).filter(([name, value]) => isSound(game, name, value)));
