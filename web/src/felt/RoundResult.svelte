<!-- @component The sheet that covers the table between rounds, with everyone's cards turned over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../language';
  import { reducedMotion } from '../ui/motion';
  import { whileReading } from '../ui/reading.svelte';
  import type { GameState } from './game';
  import { getOccupants } from './occupants';
  import ResultRows, { type Row } from './ResultRows.svelte';

  interface Props {
    now: GameState;
    title: string;
    detail: string;
    rows: Row[];
    /** The words on the button that asks for the next deal. */
    onward: string;
    next: () => void;
    /** With nobody else at the table, it stays until the player goes on. */
    stays?: boolean;
  }

  let { now, title, detail, rows, onward, next, stays = false }: Props = $props();

  const many = $derived(rows.length > 4);

  let ready = $state(false);

  const occupantAt = getOccupants();
  const alone = $derived(
    now.view.hand_sizes.every((_, seat) => seat === now.view.seat || occupantAt(seat).bot),
  );
  const waiting = $derived(stays && alone && now.view.seat !== null && !now.over);
  whileReading(() => waiting && !ready);

  // A break ends the wait, and afterwards the server asks everyone afresh.
  $effect(() => {
    if (!now.wait) ready = false;
  });

  /** Run down the time that was left when the sheet opened. */
  function drain(bar: HTMLElement) {
    bar.animate(
      { scale: ['1 1', '0 1'] },
      { duration: untrack(() => now.wait?.ms), fill: 'forwards' },
    );
  }

  /** Whatever had the focus is now under the sheet. */
  function takeFocus(sheet: HTMLElement) {
    if (!untrack(() => now.over)) sheet.focus({ preventScroll: true });
  }
</script>

<div class="cover">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (with large text it scrolls) -->
  <section
    class={['panel', { many }]}
    aria-label={t('table-round-result')}
    tabindex="0"
    {@attach takeFocus}
  >
    <header>
      <h2>{title}</h2>
      <p class="soft">{detail}</p>
    </header>
    <ResultRows {rows} {many} />
    {#if now.wait}
      <footer>
        {#if now.view.seat !== null}
          <button
            class="button primary"
            aria-disabled={ready}
            onclick={() => ((ready = true), next())}
          >
            {ready ? t('table-waiting') : onward}
          </button>
        {/if}
        {#if !waiting && !reducedMotion()}<div class="time" {@attach drain}></div>{/if}
      </footer>
    {/if}
  </section>
</div>

<style>
  .cover {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 4px 8px 6px;
    background: color-mix(in srgb, var(--page) 88%, transparent);
    animation: appear 250ms 450ms backwards;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    width: 30em;
    max-width: 100%;
    max-height: 100%;
    padding: 0.5em;
    overflow: hidden auto;
    outline: none;
  }

  .many {
    gap: 0.25em;
  }

  header {
    text-align: center;
  }

  h2 {
    color: var(--text-accent);
    font-size: 1.375em;
    overflow-wrap: anywhere;
  }

  header p {
    font-size: 0.8125em;
  }

  footer {
    display: grid;
    gap: 0.375em;
  }

  button {
    min-height: max(var(--target), 2.2em);
    font-size: 1.125em;
  }

  .time {
    height: 0.25rem;
    border-radius: 1rem;
    background: var(--teal);
    transform-origin: left;
  }

  :global([dir='rtl']) .time {
    transform-origin: right;
  }

  @container table (width >= 34rem) and (height < 32rem) {
    section {
      grid-template: auto 1fr / minmax(0, 1fr) auto;
      width: 46em;
    }

    header {
      text-align: start;
    }

    footer {
      min-width: 9em;
    }
  }

  @container table (width >= 44rem) and (height >= 32rem) {
    section {
      width: 32em;
      padding: 0.75em;
      font-size: 1.1em;
    }

    h2 {
      font-size: 1.75em;
    }

    footer {
      justify-self: center;
      width: 16em;
      margin-top: 0.25em;
    }

    @container table (aspect-ratio > 1.3) {
      .many {
        width: 54em;
      }
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
