<!-- @component The shared 3-2-1: starting lights, so that nobody takes it for the count. -->
<script lang="ts">
  import { t } from '../../language';

  /** How long is left. */
  let { ms }: { ms: number } = $props();

  const COLOURS = { 3: 'red', 2: 'mustard', 1: 'lime' };

  let seconds = $state(3);

  $effect(() => {
    const end = performance.now() + ms;
    const tick = () => {
      seconds = Math.min(3, Math.max(1, Math.ceil((end - performance.now()) / 1000)));
    };
    tick();
    const timer = setInterval(tick, 50);
    return () => clearInterval(timer);
  });
</script>

<div class="lights display" role="timer" aria-label={t('boom-starting-in', { seconds })}>
  {#each [3, 2, 1] as const as light (light)}
    <span class={{ lit: light === seconds }} style:--colour="var(--{COLOURS[light]})">{light}</span>
  {/each}
</div>

<style>
  .lights {
    position: absolute;
    top: 51%;
    left: 39%;
    display: flex;
    gap: 0.15em;
    padding: 0.2em;
    border: 0.08em solid var(--cream);
    border-radius: 1em;
    background: var(--ink);
    font-size: calc(var(--unit) * 36);
  }

  span {
    display: grid;
    place-content: center;
    width: 1.25em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--night);
    color: #7783c4;
    transition: scale 250ms var(--spring);
  }

  .lit {
    background: var(--colour);
    box-shadow: 0 0 0.5em var(--colour);
    color: var(--ink);
    scale: 1.3;
  }
</style>
