<!-- @component A seat's picture, as wide as `--avatar-size`. A running clock takes its place. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import type { Sitter } from './sitters';

  let { sitter }: { sitter: Sitter } = $props();

  const { avatar, bot, present, minded, clock } = $derived(sitter);
</script>

{#if clock}
  {const { seconds, share, urgent } = $derived(clock)}
  <span
    class={['dial display', { urgent }]}
    role="timer"
    aria-label="{seconds} s left"
    style:--share={share}
  >
    <span>{seconds < 100 ? seconds : `${Math.round(seconds / 60)}m`}</span>
  </span>
{:else}
  <span class={{ faded: !present && !minded }}><Avatar {avatar} bot={!!bot || minded} /></span>
{/if}

<style>
  .faded {
    opacity: 0.45;
  }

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
