<!-- @component Stands in for the whole table until the next player has the device. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { burst } from '../art/shapes';
  import type { Session } from '../net/session.svelte';
  import { seatOf } from '../table/seat';

  let { session, ontake }: { session: Session; ontake: () => void } = $props();

  /** The last player's finger may still be coming down, on a button that was there before. */
  const SETTLE_MS = 400;

  const { name, avatar } = $derived(seatOf(session)!);
  let settled = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (settled = true), SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>Pass to {name} · Boomtable</title></svelte:head>

<main>
  <div class="portrait">
    <svg viewBox="-50 -50 100 100" aria-hidden="true"><path d={burst(14, 49, 40)} /></svg>
    <Avatar {avatar} />
  </div>
  <div class="words">
    <h1 id="pass-to">Pass to <span>{name}</span></h1>
    <p>
      {session.headline
        .slice(-2)
        .map(({ text }) => text)
        .join(' ')}
    </p>
    <button
      class="button gold"
      aria-describedby="pass-to"
      aria-disabled={!settled}
      onclick={() => settled && ontake()}
      {@attach (node) => node.focus({ preventScroll: true })}
    >
      <Icon name="eye" /> Show my cards
    </button>
  </div>
</main>

<style>
  main {
    --avatar-size: min(38vw, 42vh - 5rem);
    --focus: var(--cream);
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    gap: 3vmin 5vmin;
    place-content: center;
    align-items: center;
    min-height: 100dvh;
    padding: 16px;
    background: repeating-conic-gradient(var(--night) 0 10deg, var(--ink) 0 20deg);
    color: var(--cream);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .portrait {
    display: grid;
    place-items: center;
  }

  .portrait > :global(svg) {
    grid-area: 1 / 1;
  }

  .portrait svg {
    width: calc(var(--avatar-size) * 1.45);
    fill: var(--mustard);
  }

  .words {
    display: grid;
    gap: 3vmin;
  }

  h1 {
    font-size: clamp(1rem, 7vmin, 3rem);
  }

  span {
    display: block;
    color: var(--mustard);
    font-size: 1.5em;
  }

  button.button[aria-disabled] {
    min-height: max(var(--target), 18vmin);
    padding-inline: 8px;
    border-color: var(--ink);
    background: var(--mustard);
    color: var(--ink);
    font-size: clamp(1rem, 7vmin, 2.5rem);
  }

  @media (orientation: landscape) {
    main {
      --avatar-size: min(22vw, 42vh);
      grid-template-columns: auto minmax(0, 30rem);
    }
  }
</style>
