<!-- @component A button for each reaction. `onsent` follows a tap, so that a sheet can close. -->
<script lang="ts">
  import { t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import { REACTIONS, type Reaction } from './reactions';
  import Sticker from './Sticker.svelte';

  let { session, onsent }: { session: Session; onsent?: () => void } = $props();

  function send(reaction: Reaction) {
    session.tell({ type: 'react', reaction });
    onsent?.();
  }
</script>

<div class="picker">
  <div role="group" aria-label={t('reactions-group')}>
    {#each Object.keys(REACTIONS) as Reaction[] as reaction (reaction)}
      <button class="display" onclick={() => send(reaction)}>
        <Sticker {reaction} />{t(REACTIONS[reaction].word)}
      </button>
    {/each}
  </div>
</div>

<style>
  .picker {
    container-type: inline-size;
  }

  [role='group'] {
    --sticker-size: 2.25rem;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.375rem;
  }

  button {
    display: grid;
    align-content: start;
    justify-items: center;
    padding: 0.25rem 0.125rem;
    border: 0.125rem solid var(--ink);
    border-radius: var(--radius);
    border-end-start-radius: 0.1875rem;
    background: var(--cream);
    color: var(--ink);
    font-size: 0.875rem;
  }

  button:active {
    scale: 0.94;
  }

  @container (width < 12rem) {
    [role='group'] {
      grid-template-columns: repeat(2, 1fr);
    }
  }

  @container (width > 28rem) {
    [role='group'] {
      grid-template-columns: repeat(6, 1fr);
    }
  }
</style>
