<script lang="ts">
  import { partsOf } from '../games';
  import { settings } from '../settings.svelte';
  import type { GameName } from '../table/game';
  import Sheet from '../ui/Sheet.svelte';

  let { game, onclose }: { game: GameName; onclose: () => void } = $props();

  const keys = $derived([
    ...partsOf(game).script.keys,
    ['← →', 'Go round what you can use'],
    ['Tab', 'Go to anything'],
    ['Enter', 'Choose it (Space does too)'],
    ['H', 'Read your hand'],
    ['P', 'Read the pile'],
    ['S', 'Read the scores'],
    ['L', 'Read the last move'],
    ['M', 'Turn sound off or on'],
    ['?', 'Show this list'],
    ['Esc', 'Close a sheet'],
  ]);
</script>

<Sheet title="Keys" {onclose}>
  {#if settings.shortcuts === 'off'}
    <p class="problem">Letter and number keys are switched off in the settings.</p>
  {/if}
  <dl>
    {#each keys as [key, does] (key)}
      <dt><kbd class="display">{key}</kbd></dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <p class="soft">
    If your screen reader keeps these keys for itself, use its focus mode, or the Read buttons in
    the bar.
  </p>
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0.375rem 0.75rem;
    align-items: center;
    margin: 0;
  }

  dt {
    text-align: end;
  }

  dd {
    margin: 0;
    line-height: 1.2;
  }

  kbd {
    display: inline-block;
    min-width: 1.75rem;
    padding: 0.1875rem 0.375rem;
    border: var(--border);
    border-bottom-width: 0.25rem;
    border-radius: 0.375rem;
    background: var(--well);
    text-align: center;
  }
</style>
