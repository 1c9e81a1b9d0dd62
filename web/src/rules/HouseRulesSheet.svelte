<!-- @component The house rules as a form. The host's changes reach the table as they are made. -->
<script lang="ts">
  import type { Game } from '../games/catalog';
  import Sheet from '../ui/Sheet.svelte';
  import { valueOf, type Rules } from './house';
  import Presets from './Presets.svelte';
  import RuleField from './RuleField.svelte';

  interface Props {
    game: Game;
    rules: Rules;
    disabled: boolean;
    /** Resolves to the sentence that refuses the rules, or to null. */
    apply: (rules: Rules) => Promise<string | null>;
    onclose: () => void;
  }

  let { game, rules, disabled, apply, onclose }: Props = $props();

  // A refused change stays in the form: the way from one good deck to another can pass a bad one.
  let draft = $state.raw<Rules | null>(null);
  let problem = $state<string | null>(null);

  const shown = $derived(draft ?? rules);

  async function change(next: Rules) {
    draft = next;
    problem = await apply(next);
  }
</script>

<Sheet title="House rules" {onclose}>
  <Presets {game} rules={shown} {disabled} onchange={change} />
  {#each game.house_rules as rule (rule.name)}
    <RuleField
      game={game.name}
      {rule}
      value={valueOf(rule, shown)}
      {disabled}
      onchange={(value) => change({ ...shown, [rule.name]: value })}
    />
  {/each}

  {#snippet footer()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if disabled}<p class="soft">Only the host can change these.</p>{/if}
    <form method="dialog">
      <button class="button go">{problem ? 'Keep the last good rules' : 'Done'}</button>
    </form>
  {/snippet}
</Sheet>

<style>
  form {
    display: grid;
  }
</style>
