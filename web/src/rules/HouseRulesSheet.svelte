<!-- @component The house rules as a form. The host's changes reach the table as they are made. -->
<script lang="ts">
  import type { Game } from '../games/catalog';
  import { notify } from '../ui/notify.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { Draft, type Apply } from './draft.svelte';
  import { valueOf, type Rules } from './house';
  import Presets from './Presets.svelte';
  import RuleField from './RuleField.svelte';

  interface Props {
    game: Game;
    rules: Rules;
    disabled: boolean;
    apply: Apply;
    onclose: () => void;
  }

  let { game, rules, disabled, apply, onclose }: Props = $props();

  const draft = new Draft(
    () => rules,
    (next) => apply(next),
  );
  const shown = $derived(disabled ? rules : draft.rules);
  const problems = $derived(disabled ? [] : draft.problems);
  /** Closing the sheet on a refused change brings it back, but only once. */
  let reopened = $state(false);

  async function choose(preset: Rules) {
    const refusal = await draft.replace(preset);
    if (refusal) notify(refusal);
  }

  async function allAccepted() {
    // A number is sent as its box loses the focus, which a tap on a button may not take.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    await draft.settled();
    return !problems.length;
  }

  async function done() {
    if (await allAccepted()) onclose();
    else notify('Mend the refused rule, or keep the last good ones.');
  }

  async function dismissed() {
    if (!(await allAccepted())) {
      if (!reopened) return void (reopened = true);
      notify(`${problems[0]} That rule was not changed.`);
    }
    onclose();
  }
</script>

{#key reopened}
  <Sheet title="House rules" keep={problems.length > 0} onclose={dismissed}>
    <Presets {game} rules={shown} {disabled} onchange={choose} />
    {#each game.house_rules as rule (rule.name)}
      <RuleField
        game={game.name}
        {rule}
        value={valueOf(rule, shown)}
        {disabled}
        onchange={(value) => draft.set(rule, value)}
      />
    {/each}

    {#snippet footer()}
      {#if problems.length}
        <p class="problem" role="alert">{problems.join(' ')}</p>
        <button class="button" onclick={onclose}>Keep the last good rules</button>
      {/if}
      {#if disabled}<p class="soft">Only the host can change these.</p>{/if}
      <button class="button go" onclick={done}>Done</button>
    {/snippet}
  </Sheet>
{/key}
