<!-- @component An open hint. It is part of the table's layout, so it covers nothing to tap. -->
<script lang="ts">
  import Icon from '../ui/art/Icon.svelte';
  import { t } from '../language';
  import { closeHint, type Shown } from './hint.svelte';

  let { hint }: { hint: Shown } = $props();

  const { turn, taps, why } = $derived(hint());
</script>

<div
  class="panel"
  role="note"
  aria-label={t('table-hint')}
  {@attach (note) => note.scrollIntoView({ block: 'nearest' })}
>
  <button aria-label={t('table-close-hint')} onclick={closeHint}><Icon name="close" /></button>
  <p class="display">{turn}</p>
  <p><b>{taps}</b> {why}</p>
</div>

<style>
  .panel {
    --focus: var(--ink);
    position: relative;
    z-index: 2;
    grid-area: hint;
    padding-block: 4px 5px;
    padding-inline: 10px 4px;
    border-color: var(--ink);
    background: var(--cream);
    box-shadow: none;
    color: var(--ink);
    font-size: 0.875em;
    line-height: 1.15;
  }

  .display {
    font-size: 1.25em;
  }

  /* Chrome has float: inline-end only from version 118. */
  :global([dir='rtl']) button {
    float: left;
  }

  button {
    float: right;
    width: 44px;
    height: 44px;
    margin-block: -4px -8px;
    margin-inline: 0 -4px;
    border-radius: 1rem;
    font-size: 16px;
    outline-offset: -4px;
  }
</style>
