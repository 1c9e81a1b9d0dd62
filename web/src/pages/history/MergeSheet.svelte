<!-- @component Counts two spellings as one person. No game is changed, so it can be undone. -->
<script lang="ts">
  import type { Merged } from '../../device/history/game';
  import { marked, nameOf, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { called, hasName, mergedWith, split } from './people';

  interface Props {
    names: string[];
    merged: Merged;
    onmerge: (merge: (merged: Merged) => Merged) => void;
    onclose: () => void;
  }

  let { names, merged, onmerge, onclose }: Props = $props();

  let other = $state('');
  let name = $state('');

  function merge() {
    const pair = [other, name] as const;
    other = name = '';
    onmerge((now) => mergedWith(now, ...pair));
  }
</script>

{#snippet options(among: string[], except: string)}
  <option value="">{t('history-choose-name')}</option>
  {#each among.filter((each) => each !== except) as each (each)}
    <option value={each}>{nameOf(called(each))}</option>
  {/each}
{/snippet}

<Sheet title={t('history-merge-title')} {onclose}>
  <label>
    {t('history-merge-from')}
    <select class="field" bind:value={other}>{@render options(names, name)}</select>
  </label>
  <label>
    {t('history-merge-into')}
    <select class="field" bind:value={name}>{@render options(names.filter(hasName), other)}</select>
  </label>
  <button class="button primary" disabled={!other || !name} onclick={merge}>
    {t('history-merge')}
  </button>
  {#each Object.entries(merged) as [key, main] (key)}
    <p class="beside">
      <span>
        <Marked message={marked('history-merged', { spelling: nameOf(called(key)), name: main })} />
      </span>
      <button
        class="button"
        aria-label={t('history-split-name', { name: called(key) })}
        onclick={() => onmerge((now) => split(now, key))}
      >
        {t('history-split')}
      </button>
    </p>
  {/each}
</Sheet>

<style>
  label {
    display: grid;
    gap: 0.25rem;
  }

  p {
    gap: 0.5rem;
    justify-content: space-between;
  }

  span {
    overflow-wrap: anywhere;
  }
</style>
