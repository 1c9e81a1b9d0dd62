<!-- @component The ranks in a row, each wearing its power. A tap on one offers the others. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import type { Look } from '../../ui/art/look';
  import { marked, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
  import type { HouseRule } from '../../protocol';
  import Choice from '../../ui/Choice.svelte';
  import { brief, meaning, valueOf, type Rules } from './house';

  interface Props {
    look: Look;
    /** The house rules that each give a card its power. */
    cards: HouseRule[];
    rules: Rules;
    disabled: boolean;
    onchange: (rule: HouseRule, power: string) => void;
  }

  let { look, cards, rules, disabled, onchange }: Props = $props();

  let open = $state<string | null>(null);
  const rule = $derived(cards.find(({ name }) => name === open));
  const powerOf = (rule: HouseRule) => valueOf(rule, rules) as string;
</script>

<section>
  <h3>{disabled ? t('rules-see-power') : t('rules-give-power')}</h3>
  <div class="ranks as-dealt">
    {#each cards as each (each.name)}
      {const power = $derived(powerOf(each))}
      <div class={['rank', { absent: power === 'none', open: each === rule }]}>
        <span aria-hidden="true"><Card {look} card={each.card} mark={look.marks[power]} /></span>
        <button
          aria-label={t('rules-set-to', { rule: each.label, value: brief(each, power) })}
          aria-expanded={each === rule}
          onclick={() => (open = each === rule ? null : each.name)}
        ></button>
      </div>
    {/each}
  </div>
  {#if rule}
    {#key rule.name}
      <div class="powers" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
        <p aria-live="polite">
          <Marked
            message={marked('rules-power', {
              rule: rule.label,
              meaning: meaning(rule, powerOf(rule)),
            })}
          />
        </p>
        <Choice
          label={rule.label}
          options={Object.keys(rule.options)}
          value={powerOf(rule)}
          wordOf={(power) => brief(rule, power)}
          {disabled}
          onchange={(power) => onchange(rule, power)}
        >
          {#snippet picture(power)}<Icon name={look.marks[power]?.icon ?? 'minus'} />{/snippet}
        </Choice>
      </div>
    {/key}
  {/if}
</section>

<style>
  section,
  .powers {
    display: grid;
    gap: 0.5rem;
  }

  .ranks {
    --gap: 2px;
    --across: 7;
    --card-width: calc((100cqw - (var(--across) - 1) * var(--gap)) / var(--across));
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem var(--gap);
    margin: 0.375rem -10px 0;
  }

  button {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: inherit;
  }

  .rank {
    position: relative;
    border-radius: 0.375rem;
    transition: translate 120ms var(--spring);
  }

  .absent span {
    display: block;
    opacity: 0.4;
  }

  .open {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--mustard),
      0 0 0 5px var(--ink);
    translate: 0 -0.25rem;
  }

  p {
    min-height: 2.6em;
    line-height: 1.3;
  }

  .powers :global([role='radiogroup']) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
  }

  @media (max-width: 22rem) {
    .ranks {
      --across: 5;
    }
  }
</style>
