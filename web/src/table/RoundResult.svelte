<script module lang="ts">
  export interface Row {
    seat: number;
    note: string;
    cards: string[];
    /** What the cards add up to. */
    sum?: number;
    /** The large figure at the end of the row, and the small words under it. */
    score: string;
    under: string;
    best: boolean;
  }
</script>

<!-- @component The sheet that covers the table between rounds, with everyone's cards turned over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Avatar from '../art/Avatar.svelte';
  import Card from '../art/Card.svelte';
  import type { GameState } from '../games/game';

  interface Props {
    now: GameState;
    title: string;
    detail: string;
    rows: Row[];
    /** The words on the button that asks for the next deal. */
    onward: string;
    next: () => void;
  }

  let { now, title, detail, rows, onward, next }: Props = $props();

  const summed = $derived(rows.some(({ sum }) => sum !== undefined));

  let ready = $state(false);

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
    class={['panel', { many: rows.length > 4 }]}
    aria-label="Round result"
    tabindex="0"
    {@attach takeFocus}
  >
    <header>
      <h2>{title}</h2>
      <p class="soft">{detail}</p>
    </header>
    <ol>
      {#each rows as { seat, note, cards, sum, score, under, best }, place (seat)}
        {const { name, avatar, bot } = $derived(now.table.seats[seat])}
        <li class={{ best, unsummed: cards.length && !summed }} style:--place={place}>
          <Avatar {avatar} bot={!!bot} />
          <p class="who"><b>{seat === now.view.seat ? 'You' : name}</b><small>{note}</small></p>
          {#if cards.length}
            <div class="cards" style:--cards={cards.length}>
              {#each cards as card, i (i)}<Card game={now.view.game} {card} />{/each}
              {#if sum !== undefined}<span class="sum display">= {sum}</span>{/if}
            </div>
          {/if}
          <p class="score"><span class="display">{score}</span><small>{under}</small></p>
        </li>
      {/each}
    </ol>
    {#if now.wait}
      <footer>
        {#if now.view.seat !== null}
          <button
            class="button primary"
            aria-disabled={ready}
            onclick={() => ((ready = true), next())}
          >
            {ready ? 'Waiting for the others' : onward}
          </button>
        {/if}
        <div class="time" {@attach drain}></div>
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
    --largest: 2.25em;
    --avatar-size: 2em;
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
    --largest: 1.25em;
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

  ol {
    display: grid;
    gap: 0.125em 0.5em;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template: 'avatar who score' 'avatar cards score' / auto minmax(0, 1fr) auto;
    gap: 0 0.375em;
    align-items: center;
    min-width: 0;
    padding: 0.0625em 0.25em;
    border-radius: 0.5em;
    background: color-mix(in srgb, var(--well) 45%, transparent);
    line-height: 1;
  }

  section:not(.many) li {
    row-gap: 0.125em;
    padding-block: 0.25em;
  }

  .best {
    --text-soft: var(--ink);
    background: var(--mustard);
    color: var(--ink);
  }

  li > :global(svg) {
    grid-area: avatar;
  }

  .who {
    display: flex;
    grid-area: who;
    gap: 0.375em;
    align-items: baseline;
    white-space: nowrap;
  }

  .who:not(:has(+ .cards)) {
    grid-row: span 2;
  }

  b {
    overflow: hidden;
    font-size: 0.8125em;
    line-height: 1.15;
    text-overflow: ellipsis;
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.6875em;
  }

  .cards {
    display: flex;
    grid-area: cards;
    gap: 1px;
    align-items: center;
    container-type: inline-size;
  }

  .cards > :global(svg) {
    --card-width: min((100cqw - 2.25em) / var(--cards) - 1px, var(--largest));
    box-shadow: none;
    animation: turn-over 300ms calc(650ms + var(--place) * 110ms) backwards;
  }

  .sum {
    margin-left: 0.25em;
    white-space: nowrap;
  }

  .score {
    grid-area: score;
    text-align: right;
    white-space: nowrap;
  }

  .score span {
    font-size: 1.25em;
    line-height: 1;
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

  /* With no sums and no reasons, the cards fit beside the name, and can be larger. */
  @container table (width >= 20rem) {
    .unsummed {
      grid-template: 'avatar who cards score' / auto minmax(0, 1fr) 46% auto;
    }

    .unsummed .who {
      display: grid;
      gap: 0;
    }

    .unsummed .cards > :global(svg) {
      --card-width: min(20cqw - 1px, var(--largest) * 1.4);
    }
  }

  @container table (width < 20rem) {
    li {
      grid-template: 'who score' 'cards cards' / minmax(0, 1fr) auto;
      padding-block: 0.25em;
    }

    li > :global(svg) {
      display: none;
    }

    .who {
      display: block;
      white-space: normal;
      overflow-wrap: anywhere;
    }

    .cards {
      flex-wrap: wrap;
    }

    .cards > :global(svg) {
      --card-width: 1.4em;
    }
  }

  @container table (width >= 34rem) and (height < 32rem) {
    section {
      grid-template: auto 1fr / minmax(0, 1fr) auto;
      width: 46em;
    }

    header {
      text-align: left;
    }

    ol {
      grid-area: 2 / 1 / 3 / 3;
      grid-template-columns: 1fr 1fr;
    }

    footer {
      min-width: 9em;
    }
  }

  @container table (width >= 44rem) and (height >= 32rem) {
    section {
      --largest: 2.75em;
      --avatar-size: 2.5em;
      width: 32em;
      padding: 0.75em;
      font-size: 1.1em;
    }

    .many {
      --largest: 1.75em;
    }

    ol {
      gap: 0.3em 0.5em;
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

      .many ol {
        grid-template-columns: 1fr 1fr;
      }

      .many li {
        row-gap: 0.2em;
        padding-block: 0.3em;
      }
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes turn-over {
    from {
      scale: 0 1;
    }
  }
</style>
