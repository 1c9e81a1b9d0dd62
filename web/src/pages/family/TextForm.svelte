<!-- @component A few boxes to type in, and the button that sends them. -->
<script lang="ts">
  import { untrack } from 'svelte';

  interface Props {
    fields: { label: string; value: string; longest: number; required?: boolean }[];
    action: string;
    /** Resolves to the sentence that refuses them, or to null. */
    submit: (values: string[]) => Promise<string | null>;
  }

  let { fields, action, submit }: Props = $props();

  const values = $state(untrack(() => fields.map(({ value }) => value)));
  let problem = $state<string | null>(null);
  let busy = false;

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem = await submit(values.map((value) => value.trim()));
    busy = false;
  }
</script>

<form class="column" onsubmit={send}>
  {#each fields as { label, longest, required }, at (at)}
    <label class="column">
      <span class="display">{label}</span>
      <input class="field" dir="auto" maxlength={longest} {required} bind:value={values[at]} />
    </label>
  {/each}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <button class="button primary">{action}</button>
</form>

<style>
  label {
    gap: 0.25rem;
  }
</style>
