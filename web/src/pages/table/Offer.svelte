<!-- @component Tells a spectator that a seat has come free in mid-game. -->
<script lang="ts">
  import { t } from '../../language';
  import type { SeatInfo } from '../../protocol';

  let { seat, onsit }: { seat?: SeatInfo; onsit: () => void } = $props();

  let declined = $state(false);
</script>

{#if seat && !declined}
  <aside class="panel" aria-label={t('join-offer')}>
    <p role="alert">
      <b class="display">{t('join-offer-heading')}</b>
      {t('join-offer-cards', { name: seat.name })}
    </p>
    <div class="row">
      <button class="button primary" onclick={onsit}>{t('join-offer-take')}</button>
      <button class="button" onclick={() => (declined = true)}>{t('join-offer-decline')}</button>
    </div>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: auto 0.5rem 0.5rem;
    z-index: 24;
    display: grid;
    gap: 0.625rem;
    max-width: 26rem;
    margin-inline: auto;
    padding: 0.75rem;
    text-align: center;
  }

  b {
    display: block;
    color: var(--text-accent);
    font-size: 1.375rem;
  }
</style>
