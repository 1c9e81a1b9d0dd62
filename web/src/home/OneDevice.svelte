<!-- @component Sets up a game for people who pass one device round. -->
<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import Avatar from '../art/Avatar.svelte';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import { lookOf } from '../games';
  import type { Game } from '../games/catalog';
  import { FEWEST_SEATS, MOST_SEATS } from '../lobby/limits';
  import { whyNotShared } from '../lobby/sharing';
  import { recall } from '../memory';
  import { sentenceOf } from '../net/api';
  import { goToTable } from '../route.svelte';
  import Choice from '../ui/Choice.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { openShared } from './open';

  let { games, onclose }: { games: Game[]; onclose: () => void } = $props();

  const id = $props.id();
  const withTurns = $derived(games.filter(({ race }) => !race));
  let game = $derived(withTurns[0]);
  let names = $state([recall().name, '']);
  let problem = $state<string | null>(null);
  let list: HTMLElement;
  let busy = false;
  let gone = false;
  onDestroy(() => (gone = true));

  async function resize(next: string[]) {
    names = next;
    await tick();
    list.querySelector<HTMLElement>('li:last-child input')?.focus();
  }

  async function deal(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      const players = names.map((name, seat) => name.trim() || `Player ${seat + 1}`);
      const code = await openShared(game, players);
      if (!gone) goToTable(code);
    } catch (error) {
      problem = sentenceOf(error);
    }
    busy = false;
  }
</script>

<Sheet title="Pass one device round" wide keep {onclose}>
  <div class="game">
    <Choice
      label="Game"
      options={withTurns.map(({ name }) => name)}
      value={game.name}
      onchange={(chosen) => (game = withTurns.find(({ name }) => name === chosen)!)}
    >
      {#snippet picture(name)}<Emblem look={lookOf(name)} />{/snippet}
    </Choice>
    <p class="soft">
      {games
        .filter(({ race }) => race)
        .map(whyNotShared)
        .join(' ')}
    </p>
  </div>
  <form {id} onsubmit={deal}>
    <ol bind:this={list}>
      {#each names.keys() as seat (seat)}
        <li>
          <Avatar avatar={seat} />
          <input
            class="field"
            aria-label="Player {seat + 1}"
            placeholder="Player {seat + 1}"
            maxlength="20"
            autocomplete="off"
            bind:value={names[seat]}
          />
          {#if names.length > FEWEST_SEATS}
            <button
              type="button"
              class="button round"
              aria-label="Remove player {seat + 1}"
              onclick={() => resize(names.filter((_, at) => at !== seat))}
            >
              <Icon name="close" />
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    {#if names.length < MOST_SEATS}
      <button type="button" class="button" onclick={() => resize([...names, ''])}>
        <Icon name="plus" /> Add a player
      </button>
    {/if}
  </form>
  {#snippet footer()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button primary" form={id}><Icon name="rocket" /> Deal {game.title}</button>
  {/snippet}
</Sheet>

<style>
  .game,
  form,
  ol {
    --emblem-size: 2.5rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    margin: 0;
    padding: 0;
  }

  li {
    --avatar-size: 40px;
    display: flex;
    gap: 6px;
    align-items: center;
  }

  input {
    flex: 1;
  }
</style>
