<!-- @component The house rules as a form. Each change is applied as it is made. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { sentences, t } from '../../language';
  import type { HouseRule } from '../../protocol';
  import { notify } from '../../ui/notify.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { Draft, type Apply } from './draft.svelte';
  import { changed, valueOf, type Rules } from './house';
  import { keepPreset } from './saved';
  import OwnPreset from './OwnPreset.svelte';
  import Powers from './Powers.svelte';
  import { freeName, presetWith } from './presets';
  import Presets from './Presets.svelte';
  import RuleField from './RuleField.svelte';

  interface Props {
    title?: string;
    game: Game;
    /** The rules to offer, if not all. */
    only?: HouseRule[];
    seats: number;
    rules: Rules;
    disabled?: boolean;
    apply: Apply;
    onclose: () => void;
    /** Comes after the presets. */
    children?: Snippet;
    /** A button beside Done. What it hands over is done once every change has been accepted. */
    action?: Snippet<[(then: () => void) => void]>;
  }

  let {
    title,
    game,
    only,
    seats,
    rules,
    disabled = false,
    apply,
    onclose,
    children,
    action,
  }: Props = $props();

  const draft = new Draft(
    () => rules,
    (next) => apply(next),
  );
  const shown = $derived(disabled ? rules : draft.rules);
  const problems = $derived(disabled ? [] : draft.problems);
  const offered = $derived(only ?? game.house_rules);
  const cards = $derived(offered.filter(({ card }) => card));
  const others = $derived(offered.filter(({ card }) => !card));
  const unusual = $derived(changed(others, shown).length);
  /** Closing the sheet on a refused change brings it back, but only once. */
  let reopened = $state(false);
  let unkept = $state('');

  /** Whoever types a name for these rules means to keep them, however they then leave. */
  function keepTypedName() {
    const typed = unkept.trim();
    unkept = '';
    if (!typed || problems.length || presetWith(game, seats, shown)) return;
    const name = freeName(game, typed, shown);
    const saved = keepPreset(game.name, { name, rules: shown });
    if (!saved) notify(t('rules-cannot-save'));
    else if (name !== typed) notify(t('home-offer-kept', { game: game.title, preset: name }));
  }

  async function choose(preset: Rules) {
    const refusal = await draft.replace(preset);
    if (refusal) notify(refusal);
  }

  async function allAccepted() {
    // A number is sent as its box loses the focus, which a tap on a button may not take.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    await draft.settled();
    keepTypedName();
    return !problems.length;
  }

  async function whenGood(then: () => void) {
    if (await allAccepted()) then();
    else notify(t('rules-mend'));
  }

  async function dismissed() {
    if (!(await allAccepted())) {
      if (!reopened) return void (reopened = true);
      notify(sentences(problems[0], t('rules-not-changed')));
    }
    onclose();
  }
</script>

{#snippet fields()}
  {#each others as rule (rule.name)}
    <RuleField
      game={game.name}
      {rule}
      value={valueOf(rule, shown)}
      {disabled}
      onchange={(value) => draft.set(rule, value)}
    />
  {/each}
{/snippet}

{#snippet naming()}
  {#if !problems.length}<OwnPreset {game} {seats} rules={shown} bind:unkept />{/if}
{/snippet}

{#key reopened}
  <Sheet title={title ?? t('rules-house')} keep={problems.length > 0} onclose={dismissed}>
    <Presets {game} {seats} rules={shown} {disabled} onchange={choose} />
    {@render children?.()}
    {#if cards.length}
      <Powers
        look={lookOf(game.name)}
        {cards}
        rules={shown}
        {disabled}
        onchange={(rule, power) => draft.set(rule, power)}
      />
      {@render naming()}
      <details class="fold">
        <summary>{unusual ? t('rules-more-changed', { count: unusual }) : t('rules-more')}</summary>
        <div class="more">{@render fields()}</div>
      </details>
    {:else}
      {@render fields()}
      {@render naming()}
    {/if}

    {#snippet footer()}
      {#if problems.length}
        <p class="problem" role="alert">{sentences(...problems)}</p>
        <button class="button" onclick={onclose}>{t('rules-keep-good')}</button>
      {/if}
      {#if disabled}<p class="soft">{t('rules-host-only')}</p>{/if}
      <div class="row">
        <button class="button go" onclick={() => whenGood(onclose)}>{t('done')}</button>
        {@render action?.(whenGood)}
      </div>
    {/snippet}
  </Sheet>
{/key}

<style>
  .more {
    display: grid;
    gap: 0.875rem;
  }
</style>
