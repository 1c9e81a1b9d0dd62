<!-- @component Stands in for the whole table until the next player has the device. -->
<script lang="ts">
  import { untold } from '../../../features/access/aloud';
  import { readOnArrival } from '../../../features/access/narration.svelte';
  import Avatar from '../../../ui/art/Avatar.svelte';
  import Icon from '../../../ui/art/Icon.svelte';
  import { burst } from '../../../ui/art/shapes';
  import Bar from '../../../features/frame/Bar.svelte';
  import Menu from '../../../features/frame/Menu.svelte';
  import TimeLeft from '../../../features/frame/TimeLeft.svelte';
  import type { Game } from '../../../games/catalog';
  import { lookOf } from '../../../games/looks';
  import { marked, sentences, t } from '../../../language';
  import Marked from '../../../language/Marked.svelte';
  import { runClocks } from '../../../net/clocks.svelte';
  import { seatOf } from '../../../net/seat';
  import type { Session } from '../../../net/session.svelte';
  import RulesSheet from '../../../features/rules/RulesSheet.svelte';

  interface Props {
    game: Game;
    /** Of the player who is to have the device. */
    session: Session;
    ontake: () => void;
    onleave: () => void;
    onsit: () => void;
  }

  let { game, session, ontake, onleave, onsit }: Props = $props();

  /** The last player's finger may still be coming down, on a button that was there before. */
  const SETTLE_MS = 400;

  const { name, avatar } = $derived(seatOf(session)!);
  const { table, you, deadlines } = $derived(session.latest!);
  const clockOf = runClocks(() => deadlines);
  const clock = $derived(clockOf(you.seat));
  let settled = $state(false);
  let sheet = $state<'menu' | 'rules' | null>(null);

  readOnArrival(() => {
    const words = marked('sharing-pass-to', { name }).map(({ text }) => text);
    return sentences(...untold({ table }, session.latest!.news), words.join(''));
  });

  const close = () => (sheet = null);
  const takeBack = () => session.tell({ type: 'take-back' });

  $effect(() => {
    const timer = setTimeout(() => (settled = true), SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{t('sharing-tab', { name })}</title></svelte:head>

<div class="screen" style:--colour={lookOf(game.name).colour}>
  <Bar lit={false}>
    <button aria-label={t('frame-menu')} onclick={() => (sheet = 'menu')}>
      <Icon name="menu" />
    </button>
    {#if clock}<TimeLeft {clock} />{/if}
    <button
      class="break captioned"
      aria-label={t('frame-take-a-break')}
      onclick={() => session.tell({ type: 'break', on: true })}
    >
      <Icon name="cup" /><small>{t('frame-break')}</small>
    </button>
    <button aria-label={t('frame-rules')} onclick={() => (sheet = 'rules')}>
      <Icon name="rules" />
    </button>
  </Bar>
  <main>
    <div class="portrait">
      <svg viewBox="-50 -50 100 100" aria-hidden="true"><path d={burst(14, 49, 40)} /></svg>
      <Avatar {avatar} />
    </div>
    <div class="words">
      <h1 id="pass-to">
        <Marked message={marked('sharing-pass-to', { name })}>
          {#snippet slot(words)}<span>{words}</span>{/snippet}
        </Marked>
      </h1>
      <p>{sentences(...session.headline.slice(-2).map(({ text }) => text))}</p>
      <button
        class="button gold"
        aria-describedby="pass-to"
        aria-disabled={!settled}
        onclick={() => settled && ontake()}
        {@attach (node) => node.focus({ preventScroll: true })}
      >
        <Icon name="eye" />
        {t('sharing-show')}
      </button>
    </div>
  </main>
</div>

{#if sheet === 'menu'}
  <Menu {session} {table} {you} {onleave} {onsit} ontakeback={takeBack} onclose={close} />
{:else if sheet === 'rules'}
  <RulesSheet {game} rules={table.rules} onclose={close} />
{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 100dvh;
  }

  .break {
    margin-inline-start: auto;
  }

  main {
    --avatar-size: min(38vw, 38vh - 5rem);
    --focus: var(--cream);
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    gap: 3vmin 5vmin;
    place-content: center;
    align-items: center;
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
