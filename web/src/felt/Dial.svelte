<!-- @component A running clock, as wide as `--avatar-size`. -->
<script lang="ts">
  import { t } from '../language';
  import type { Clock } from '../net/clocks.svelte';

  let { clock }: { clock: Clock } = $props();

  const { seconds, share, urgent } = $derived(clock);
</script>

<span
  class={['dial display', { urgent }]}
  role="timer"
  aria-label={t('table-seconds-left', { seconds })}
  style:--share={share}
>
  <span>{seconds < 100 ? seconds : t('table-minutes', { minutes: Math.round(seconds / 60) })}</span>
</span>

<style>
  .dial {
    --size: var(--avatar-size, 2.25rem);
    --ring: var(--teal);
    display: grid;
    flex: none;
    place-content: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    outline: 0.125rem solid var(--ink);
    outline-offset: -1px;
    background:
      radial-gradient(closest-side, var(--ink) 74%, #0000 77%),
      conic-gradient(var(--ring) calc(var(--share) * 100%), var(--night) 0);
    color: var(--cream);
    letter-spacing: 0;
    container-type: size;
  }

  .dial span {
    font-size: max(0.6875rem, 50cqw);
  }

  .urgent {
    --ring: var(--red);
  }
</style>
