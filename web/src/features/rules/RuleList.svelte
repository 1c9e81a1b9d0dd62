<!-- @component The house rules that differ from the standard game, each with its meaning. -->
<script lang="ts">
  import { listOf, marked, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
  import type { GameInfo, HouseRule } from '../../protocol';
  import { brief, changed, meaning, valueOf, type Rules } from './house';

  let { game, rules }: { game: GameInfo; rules: Rules } = $props();

  function explained(rule: HouseRule) {
    const value = valueOf(rule, rules);
    const set = { rule: rule.label, value: brief(rule, value) };
    if (!value || typeof value !== 'object')
      return marked('rules-explained', { ...set, meaning: meaning(rule, value) });
    const copies = Object.entries(value).map(([card, count]) => t('rules-copies', { card, count }));
    return marked('rules-deck-explained', { ...set, cards: listOf(copies) });
  }
</script>

{#each changed(game.house_rules, rules) as rule (rule.name)}
  <p><Marked message={explained(rule)} /></p>
{/each}
