<!-- @component The control for one house rule, drawn from the server's description of it. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import type { HouseRule } from '../../protocol';
  import type { GameName } from '../../felt/game';
  import Choice from '../../ui/Choice.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { brief, meaning, type RuleValue } from './house';

  interface Props {
    game: GameName;
    rule: HouseRule;
    value: RuleValue;
    disabled: boolean;
    onchange: (value: RuleValue) => void;
  }

  let { game, rule, value, disabled, onchange }: Props = $props();
</script>

<section class="apart">
  <h3>{rule.label}</h3>
  {#if rule.kind === 'choice'}
    <Choice
      label={rule.label}
      options={Object.keys(rule.options)}
      value={value as string}
      wordOf={(option) => brief(rule, option)}
      {disabled}
      {onchange}
    />
  {:else if rule.kind === 'number'}
    <Stepper
      label={rule.label}
      value={value as number | null}
      low={rule.low}
      high={rule.high}
      step={rule.high > 100 ? 25 : 1}
      blank={rule.default === null ? brief(rule, null) : undefined}
      {disabled}
      {onchange}
    />
  {:else}
    <b>{brief(rule, value)}</b>
  {/if}
  <p class="soft">{meaning(rule, value)}</p>
  {#if rule.kind === 'deck'}
    {const deck = $derived(value as Record<string, number>)}
    <div class="deck">
      {#each Object.entries(deck) as [card, copies] (card)}
        <div>
          <Card look={lookOf(game)} {card} />
          <Stepper
            label={t('rules-copies-of', { card })}
            value={copies}
            low={0}
            {disabled}
            onchange={(count) => onchange({ ...deck, [card]: count ?? 0 })}
          />
        </div>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.375rem 0.75rem;
    padding-top: 0.75rem;
    border-top: 0.0625rem solid var(--line-soft);
  }

  p,
  .deck {
    width: 100%;
  }

  .deck {
    --card-width: 2.25rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12.75rem, 100%), 1fr));
    gap: 0.5rem 1.5rem;
  }

  .deck div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
