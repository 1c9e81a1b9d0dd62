<!-- @component Says why a tap has had no answer yet, while Python starts in the page. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import { starting } from '../../net/page/starting.svelte';
  import { aboveSheets } from '../../ui/popover';

  const UNSEEN_MS = 200;
  const LONG_MS = 4000;

  let stage = $state<'unseen' | 'shown' | 'long'>('unseen');
  let fetching = $state(false);

  $effect(() => {
    if (!starting.awaited) return;
    fetching = document.documentElement.dataset.offline !== 'ready';
    const timers = [
      setTimeout(() => (stage = 'shown'), UNSEEN_MS),
      setTimeout(() => (stage = 'long'), LONG_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      stage = 'unseen';
    };
  });
</script>

<div aria-live="polite">
  {#if stage !== 'unseen'}
    <div class="panel" popover="manual" {@attach aboveSheets([stage])}>
      <span class="rocket"><Icon name="rocket" /></span>
      <p>
        <b class="display">{t('loading-warming-up')}</b>
        {#if stage === 'long' && fetching}
          {t('loading-first-visit')}
        {:else}
          {t('loading-starting')}
        {/if}
      </p>
    </div>
  {/if}
</div>

<style>
  [popover] {
    inset: auto 12px 12px;
    display: flex;
    gap: 0.75rem;
    align-items: center;
    max-width: min(24rem, 100vw - 24px);
    margin: 0 auto;
    padding: 0.5rem 0.875rem;
    background: var(--mustard);
    color: var(--ink);
    pointer-events: none;
  }

  b {
    display: block;
    font-size: 1.25rem;
  }

  .rocket {
    display: grid;
    font-size: 2rem;
    animation: rumble 0.5s infinite alternate ease-in-out;
  }

  @keyframes rumble {
    to {
      translate: 0 -0.25rem;
    }
  }
</style>
