<!-- @component An open hint. It is part of the table's layout, so it covers nothing to tap. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { closeHint, type Shown } from './hint.svelte';

  let { hint }: { hint: Shown } = $props();
</script>

<div
  class="panel"
  role="note"
  aria-label="Hint"
  {@attach (note) => note.scrollIntoView({ block: 'nearest' })}
>
  <button aria-label="Close the hint" onclick={closeHint}><Icon name="close" /></button>
  <p class="display">{hint.turn}</p>
  <p><b>{hint.taps}</b> {hint.why}</p>
</div>

<style>
  .panel {
    --focus: var(--ink);
    position: relative;
    z-index: 2;
    grid-area: hint;
    padding: 4px 4px 5px 10px;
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

  button {
    float: right;
    width: 44px;
    height: 44px;
    margin: -4px -4px -8px 0;
    border-radius: 1rem;
    font-size: 16px;
    outline-offset: -4px;
  }
</style>
