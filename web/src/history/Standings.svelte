<!-- @component Who has won most, against whom, how often in a row, and how quick they are. -->
<script lang="ts">
  import type { Merged, PlayedGame } from '../archive/game';
  import Choice from '../ui/Choice.svelte';
  import { counted, labelOf } from '../ui/words';
  import Bars from './Bars.svelte';
  import MergeSheet from './MergeSheet.svelte';
  import ReactionChart from './ReactionChart.svelte';
  import { inMonthOf, reactionsOf, rivalriesOf, standingsOf } from './standings';

  interface Props {
    games: PlayedGame[];
    nameOf: (spelling: string) => string;
    merged: Merged;
    onmerge: (merge: (merged: Merged) => Merged) => void;
  }

  let { games, nameOf, merged, onmerge }: Props = $props();

  const WEEKS = 12;

  const ever = $derived(standingsOf(games, nameOf));
  const month = $derived(standingsOf(inMonthOf(games, new Date()), nameOf));
  const names = $derived(ever.map(({ name }) => name));
  let period = $derived<'this-month' | 'ever'>(month.length ? 'this-month' : 'ever');
  let chosen = $state('');
  const person = $derived(names.includes(chosen) ? chosen : names[0]);
  const reactions = $derived(reactionsOf(games, nameOf, WEEKS));
  let merging = $state(false);

  const wins = $derived(
    (period === 'ever' ? ever : month).map(({ name, wins, played }) => ({
      name,
      strong: wins,
      whole: played,
      words: `${counted(wins, 'win')} in ${counted(played, 'game')}`,
    })),
  );
  const rivals = $derived(
    rivalriesOf(games, nameOf, person).map(({ rival, bots, played, won, lost }) => ({
      name: bots ? `${labelOf(rival)} bots` : rival,
      strong: won,
      against: lost,
      whole: played,
      words: `won ${won}, lost ${lost} of ${played}`,
    })),
  );
  const streaks = $derived(
    ever
      .filter(({ best }) => best)
      .sort((a, b) => b.best - a.best)
      .map(({ name, streak, best }) => ({
        name,
        strong: streak,
        whole: best,
        words: `${streak} now, ${best} at best`,
      })),
  );
</script>

{#if !ever.length}
  <p class="soft">Nobody has finished that game yet.</p>
{:else}
  <div class="charts">
    <section class="panel">
      <header>
        <h2>Most wins</h2>
        <Choice
          label="Period"
          options={['this-month', 'ever']}
          value={period}
          onchange={(to) => (period = to)}
        />
      </header>
      <Bars label="Wins" bars={wins} colour="var(--mustard)" />
      {#if !wins.length}<p class="soft">No games yet this month.</p>{/if}
    </section>
    <section class="panel">
      <header>
        <h2>Head to head</h2>
        <select class="field" aria-label="Person" bind:value={() => person, (to) => (chosen = to)}>
          {#each names as name (name)}<option value={name}>{name}</option>{/each}
        </select>
      </header>
      <Bars label="{person} against each rival" bars={rivals} colour="var(--teal)" />
    </section>
    {#if streaks.length}
      <section class="panel">
        <h2>Wins in a row</h2>
        <Bars label="Streaks" bars={streaks} colour="var(--orange)" />
      </section>
    {/if}
    {#if reactions.people.length}
      <section class="panel">
        <h2>Reaction times</h2>
        <p class="soft">The middle one of each week’s live races. Lower is quicker.</p>
        <ReactionChart {...reactions} />
      </section>
    {/if}
  </div>
  <button class="button" onclick={() => (merging = true)}>Merge two names</button>
{/if}

{#if merging}<MergeSheet {names} {merged} {onmerge} onclose={() => (merging = false)} />{/if}

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 0.875rem;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
    align-content: start;
    padding: 10px 14px 14px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    align-items: center;
    justify-content: space-between;
  }

  select {
    max-width: min(10rem, 100%);
  }

  .button {
    justify-self: center;
  }
</style>
