<script lang="ts">
  import { partsOf } from '../../games';
  import { t } from '../../language';
  import { settings } from '../../device/settings.svelte';
  import type { GameName } from '../../felt/game';
  import Sheet from '../../ui/Sheet.svelte';

  let { game, onclose }: { game: GameName; onclose: () => void } = $props();

  const keys = $derived([
    ...partsOf(game).script.keys(),
    ['← →', t('access-do-step')],
    [t('access-key-tab'), t('access-do-tab')],
    [t('access-key-enter'), t('access-do-choose')],
    ['H', t('access-do-hand')],
    ['P', t('access-do-pile')],
    ['S', t('access-do-scores')],
    ['L', t('access-do-last')],
    ['M', t('access-do-mute')],
    ['?', t('access-do-list')],
    [t('access-key-escape'), t('access-do-close')],
  ]);
</script>

<Sheet title={t('access-keys')} {onclose}>
  {#if settings.shortcuts === 'off'}
    <p class="problem">{t('access-keys-off')}</p>
  {/if}
  <dl>
    {#each keys as [key, does], at (at)}
      <dt><kbd class="display" dir="auto">{key}</kbd></dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <p class="soft">
    {t('access-keys-reader')}
  </p>
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0.375rem 0.75rem;
    align-items: center;
  }

  dt {
    text-align: end;
  }

  dd {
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
