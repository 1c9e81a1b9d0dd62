import type { HouseRule, PadScores } from '../../protocol';
import type { Rules } from '../../features/rules/house';

/**
 * The house rules that bear on the score. While Rounds is unset, it steps on from where the match
 * stands: from 1, the first tap would end the match.
 */
export function rulesFor(all: HouseRule[], rules: Rules, scores: PadScores): HouseRule[] {
  const played = scores.lines.filter(({ problem, playoff }) => !problem && !playoff).length;
  return all
    .filter(({ name }) => scores.house_rules.includes(name))
    .map((rule) => {
      if (rule.kind !== 'number' || rule.name !== 'rounds' || rules.rounds) return rule;
      if (scores.rounds) return { ...rule, default: scores.rounds };
      return { ...rule, low: Math.min(played + 1, rule.high) };
    });
}
