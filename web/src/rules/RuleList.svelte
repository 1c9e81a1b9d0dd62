<!-- @component The house rules that differ from the standard game, each with its meaning. -->
<script lang="ts">
  import type { GameInfo } from '../protocol';
  import { labelOf } from '../ui/words';
  import { brief, changed, meaning, valueOf, type Rules } from './house';

  let { game, rules }: { game: GameInfo; rules: Rules } = $props();
</script>

{#each changed(game.house_rules, rules) as rule (rule.name)}
  {const value = $derived(valueOf(rule, rules))}
  <p>
    <b>{rule.label}: {brief(value)}.</b>
    {#if value && typeof value === 'object'}
      {Object.entries(value)
        .map(([card, copies]) => `${labelOf(card)} × ${copies}`)
        .join(', ')}.
    {:else}
      {meaning(rule, value)}
    {/if}
  </p>
{/each}
