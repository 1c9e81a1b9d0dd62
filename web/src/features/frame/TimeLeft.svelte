<!-- @component This player's own clock: seconds in the bar, and a fuse along the bar's edge. -->
<script lang="ts">
  import { t } from '../../language';
  import type { Clock } from '../../net/clocks.svelte';

  let { clock }: { clock: Clock } = $props();
</script>

<p class={{ urgent: clock.urgent }} role="timer" aria-label={t('frame-your-time')}>
  <span class="display">{clock.seconds}</span>
  <small>{clock.urgent ? t('frame-hurry') : t('frame-seconds-left')}</small>
  <span class="fuse mirrored" style:--share={clock.share}></span>
</p>

<style>
  p {
    --flame: var(--cream);
    display: grid;
    flex: none;
    place-content: center;
    min-width: 44px;
    margin-block: 3px;
    margin-inline: 0 6px;
    border: 2px solid var(--ink);
    border-radius: 8px;
    background: var(--flame);
    color: var(--ink);
    text-align: center;
  }

  .urgent {
    --flame: var(--red);
  }

  .display {
    font-size: max(22px, 1rem);
    line-height: 1;
  }

  .urgent .display {
    animation: throb 500ms infinite alternate;
  }

  small {
    font-size: 0.625rem;
    font-weight: 700;
    line-height: 1;
  }

  .fuse {
    position: absolute;
    inset: auto 0 -0.1875rem;
    height: 0.3125rem;
    background: linear-gradient(var(--flame) 0 0) 0 / calc(var(--share) * 100%) no-repeat
      var(--night);
    transition: background-size 200ms linear;
  }

  @keyframes throb {
    to {
      scale: 1.2;
    }
  }
</style>
