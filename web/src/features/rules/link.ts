/** A preset as a link: `/rules/GAME?sevens=mirror&name=Gran`. */
import { href } from '../../address/links';
import { t } from '../../language';
import type { HouseRule } from '../../protocol';
import type { Rules } from './house';
import { LONGEST_PRESET_NAME, type OwnPreset } from './saved';

export function queryOf({ name, rules }: OwnPreset): string {
  const spelled = Object.entries(rules).map(([rule, value]) => [
    rule,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  // The name goes last, so that a link that was cut short is known by its lack.
  return `${new URLSearchParams([...spelled, ['name', name]])}`;
}

export const linkTo = (game: string, preset: OwnPreset) =>
  new URL(href(`/rules/${game}?${queryOf(preset)}`), location.href).href;

function valueIn(text: string): Rules[string] {
  try {
    // A number that is too large would be sent as null, which is some rules' default.
    return JSON.parse(text, (_, value) => ([Infinity, -Infinity].includes(value) ? text : value));
  } catch {
    return text;
  }
}

/** Throws a sentence. The rules themselves are for Python to judge. */
export function presetIn(query: string, known: HouseRule[]): OwnPreset {
  const pairs = [...new URLSearchParams(query)];
  const end = pairs.findIndex(([key]) => key === 'name');
  const name = end < 0 ? '' : pairs[end][1].trim().slice(0, LONGEST_PRESET_NAME);
  if (!name) throw new Error(t('rules-link-cut'));
  // After the name, whatever is no rule was added on the way, by a mail or chat app.
  const rules = pairs
    .map(([key, text]) => [key.trim().toLowerCase(), text])
    .filter(([key], at) => at < end || key === 'name' || known.some((rule) => rule.name === key));
  const twice = rules.find(([key], at) => rules.findIndex(([other]) => other === key) < at);
  if (twice) throw new Error(t('rules-link-twice', { rule: twice[0] }));
  const values = rules.filter(([key]) => key !== 'name').map(([key, it]) => [key, valueIn(it)]);
  return { name, rules: Object.fromEntries(values) };
}
