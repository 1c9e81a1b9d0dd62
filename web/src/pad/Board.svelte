<!-- @component A pad in use: the scores, the way to add to them, and all that has been written. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { Game } from '../games/catalog';
  import HouseRulesSheet from '../rules/HouseRulesSheet.svelte';
  import Banner from './Banner.svelte';
  import { csvOf, download } from './csv';
  import EntrySheet from './EntrySheet.svelte';
  import type { Keeper } from './keeper.svelte';
  import Log from './Log.svelte';
  import NamesSheet from './NamesSheet.svelte';
  import Player from './Player.svelte';
  import { rowsOf, type Row, type Scored } from './rows';
  import { spell, type Entry, type Sheet } from './sheet';

  interface Props {
    game: Game;
    keeper: Keeper;
    sheet: Sheet;
    scored: Scored;
  }

  let { game, keeper, sheet, scored }: Props = $props();

  const { names, entries } = $derived(sheet);
  const { scores } = $derived(scored);
  const rows = $derived(rowsOf(sheet, scored));
  const uncounted = $derived(rows.filter(({ line }) => line?.problem));
  const latest = $derived(rows.findLast(({ note }) => !note)?.line?.awards ?? []);
  const house_rules = $derived(
    game.house_rules.filter(({ name }) => scores.house_rules.includes(name)),
  );
  const open = $derived(scores.winner === null);

  let shown = $state.raw<'entry' | 'rules' | 'names' | null>(null);
  let correcting = $state.raw<Row>();
  const close = () => (shown = null);

  function edit(row?: Row) {
    correcting = row;
    shown = 'entry';
  }

  function write(entry: Entry) {
    const at = correcting?.at ?? entries.length;
    return keeper.propose({ entries: entries.toSpliced(at, 1, spell(entry)) }, at);
  }

  const erase = (at: number) => keeper.change({ entries: entries.toSpliced(at, 1) });
  const tally = (letter: string, seat: number) =>
    keeper.change({ entries: [...entries, spell({ letter, seat, totals: [] })] });
</script>

<div class="board">
  <section aria-label="Scores">
    <div class="top">
      <Banner {game} {scores} {names} />
      {#if !scores.asks_totals}
        <button class="button undo" disabled={!rows.length} onclick={() => erase(rows.length - 1)}>
          <Icon name="back" /> Undo
        </button>
      {/if}
    </div>
    {#if uncounted.length}
      <div class="top">
        <p class="problem" role="alert">
          Kept but not counted: {uncounted.length > 1 ? 'entries' : 'entry'}
          {uncounted.map(({ at }) => at + 1).join(', ')}.
        </p>
        <button class="button" onclick={() => edit(uncounted[0])}>Review</button>
      </div>
    {/if}
    {#if open && scores.asks_totals}
      <button class="button primary add" onclick={() => edit()}>
        <Icon name="plus" /> Score a round
      </button>
    {/if}
    <ul class={{ many: names.length > 4 }}>
      {#each names as name, seat (seat)}
        <Player
          {name}
          {seat}
          {scores}
          award={scores.asks_totals ? latest.find((each) => each.seat === seat) : undefined}
          feats={open && !scores.asks_totals ? scores.feats : []}
          onfeat={(letter) => tally(letter, seat)}
        />
      {/each}
    </ul>
    <div class="row">
      {#if house_rules.length}
        <button class="button" onclick={() => (shown = 'rules')}>
          <Icon name="rules" /> House rules
        </button>
      {/if}
      <button class="button" onclick={() => (shown = 'names')}>
        <Icon name="friends" /> Names
      </button>
      <button
        class="button"
        disabled={!rows.length}
        onclick={() => download(csvOf(rows, names, scores.unit), `${game.name}-scores.csv`)}
      >
        <Icon name="download" /> Export CSV
      </button>
    </div>
  </section>
  <Log {rows} {names} onedit={edit} />
</div>

{#if shown === 'entry'}
  <EntrySheet {scores} {names} row={correcting} {write} {erase} onclose={close} />
{:else if shown === 'rules'}
  <HouseRulesSheet
    game={{ ...game, house_rules }}
    rules={sheet.rules}
    disabled={false}
    apply={(rules) => keeper.propose({ rules })}
    onclose={close}
  />
{:else if shown === 'names'}
  <NamesSheet {names} onclose={(names) => (keeper.change({ names }), close())} />
{/if}

<style>
  .board,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.625rem, 2vmin, 1rem);
    align-items: start;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(9.5rem, var(--share, 34%)), 100%), 1fr));
    gap: inherit;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .many {
    --share: 26%;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }

  .top > :global(:first-child) {
    flex: 1 12rem;
  }

  .undo {
    flex-direction: column;
    align-self: stretch;
    gap: 0;
    padding-inline: 0.5rem;
    font-size: 0.9375rem;
  }

  .add {
    min-height: 3.25rem;
    font-size: 1.375rem;
  }

  @media (min-width: 44rem) {
    .board {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      column-gap: 2.5vw;
    }
  }
</style>
