<!-- @component Radio buttons in a strip. It shows `value`, and leaves changing it to `onchange`. -->
<script lang="ts" generics="Option extends string">
  import { tick, type Snippet } from 'svelte';

  interface Props {
    label: string;
    options: readonly Option[];
    value: string | undefined;
    /** What an option is called. */
    wordOf: (option: Option) => string;
    disabled?: boolean;
    onchange: (option: Option) => void;
    picture?: Snippet<[Option]>;
  }

  let { label, options, value, wordOf, disabled, onchange, picture }: Props = $props();

  const name = $props.id();
  let group: HTMLElement;

  async function choose(option: Option) {
    onchange(option);
    await tick();
    // The browser has moved its own mark, but the choice may be refused or still on its way.
    group
      ?.querySelectorAll('input')
      .forEach((input, at) => (input.checked = options[at] === value));
  }
</script>

<div bind:this={group} role="radiogroup" aria-label={label}>
  {#each options as option (option)}
    <label class={{ chosen: option === value }}>
      <input
        class="overlay"
        type="radio"
        {name}
        {disabled}
        checked={option === value}
        onclick={() => choose(option)}
      />
      {@render picture?.(option)}
      {wordOf(option)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--well);
  }

  label {
    position: relative;
    display: grid;
    flex: 1;
    min-width: fit-content;
    place-content: center;
    justify-items: center;
    min-height: var(--target);
    padding: 0.25rem 0.625rem;
    border: 0.125rem solid transparent;
    border-radius: inherit;
    color: var(--text-soft);
    font: 1rem/1.2 var(--font-display);
    letter-spacing: 0.02em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .chosen {
    border-color: var(--ink);
    background: var(--mustard);
    box-shadow: 0.125rem 0.125rem 0 var(--shade);
    color: var(--ink);
  }
</style>
