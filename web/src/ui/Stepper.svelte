<!-- @component A whole number to type or step. It is null while the box is empty. -->
<script lang="ts">
  import Icon from './art/Icon.svelte';
  import { withPlainDigits } from '../text/digits';
  import { t } from '../language';
  import { notify } from './notify.svelte';

  interface Props {
    label: string;
    value: number | null;
    low: number;
    high?: number;
    step?: number;
    /** What an empty box means, if it is allowed. Stepping below `low` then empties it. */
    blank?: string;
    disabled?: boolean;
    onchange: (value: number | null) => void;
  }

  let { label, value, low, high, step = 1, blank, disabled, onchange }: Props = $props();

  function nudge(by: number) {
    if (value === null) return onchange(low);
    if (blank && value + by < low) return onchange(null);
    onchange(Math.min(Math.max(Math.round(value) + by, low), high ?? Infinity));
  }

  /** A box for numbers would drop other digits without a word. */
  function acceptAnyDigits(event: InputEvent) {
    const digits = withPlainDigits(event.data ?? '');
    if (!event.data || digits === event.data) return;
    event.preventDefault();
    document.execCommand('insertText', false, digits); // nothing else can find its caret
  }

  function typed(box: HTMLInputElement) {
    // The browser reports what it cannot read as an empty box.
    if (box.validity.badInput) notify(t('ui-not-a-number', { label }));
    else onchange(box.value ? box.valueAsNumber : null);
    // The owner may have put the old number back, which by itself would redraw nothing.
    box.value = String(value ?? '');
  }
</script>

{#snippet arrow(icon: 'minus' | 'plus', spoken: string, by: number)}
  {#if !disabled}
    <button class="button" aria-label={spoken} onclick={() => nudge(by)}>
      <Icon name={icon} />
    </button>
  {/if}
{/snippet}

<div>
  {@render arrow('minus', t('ui-less', { label }), -step)}
  <input
    class="field"
    type="number"
    inputmode="numeric"
    aria-label={label}
    placeholder={blank}
    min={low}
    max={high}
    {value}
    {disabled}
    onbeforeinput={acceptAnyDigits}
    onchange={(event) => typed(event.currentTarget)}
    onblur={({ currentTarget: box }) => box.validity.badInput && typed(box)}
  />
  {@render arrow('plus', t('ui-more', { label }), step)}
</div>

<style>
  /* With large text, the three must still fit across a phone. */
  div {
    --target: min(2.75rem, 20vw);
    display: flex;
    gap: 6px;
  }

  .button {
    padding: 0;
  }

  input {
    width: min(4rem, 32vw);
    padding: 0;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
