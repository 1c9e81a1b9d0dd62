<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Logo from '../art/Logo.svelte';
  import Skyline from '../art/Skyline.svelte';
  import { gamesOf, opponentLevels, type Game } from '../games/catalog';
  import { recall, remember } from '../memory';
  import { api, sentenceOf } from '../net/api';
  import type { Catalog } from '../protocol';
  import { goToTable } from '../route.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import { notify } from '../table/notice.svelte';
  import Choice from '../ui/Choice.svelte';
  import { openAlone, openForFriends } from './open';
  import Poster from './Poster.svelte';

  let { catalog }: { catalog: Catalog } = $props();

  const games = $derived(gamesOf(catalog));
  let level = $state(recall().level);
  let typed = $state('');
  let reading = $state<Game | null>(null);
  let busy = false;

  async function enter(findCode: () => Promise<string>) {
    if (busy) return;
    busy = true;
    try {
      goToTable(await findCode());
    } catch (error) {
      notify(sentenceOf(error));
    }
    busy = false;
  }

  function join(event: SubmitEvent) {
    event.preventDefault();
    const code = typed.replace(/[\s.-]/g, '').toUpperCase();
    if (code) enter(async () => (await api.table(code)).code);
    else notify('Type the code that your host can see.');
  }
</script>

<svelte:head><title>Boomtable</title></svelte:head>

<Skyline />
<main>
  <h1><Logo /></h1>

  <div class="bots">
    <h2>Play the bots</h2>
    <Choice
      label="Level of the bots"
      options={opponentLevels(catalog)}
      value={level}
      onchange={(chosen) => remember({ level: (level = chosen) })}
    />
  </div>

  <div class="games">
    {#each games as game (game.name)}
      <Poster
        {game}
        onplay={() => enter(() => openAlone(game, level))}
        onrules={() => (reading = game)}
      />
    {/each}
  </div>

  <div class="friends">
    <button class="button" onclick={() => enter(() => openForFriends(games[0]))}>
      <Icon name="friends" /> Play with friends
    </button>
    <form onsubmit={join}>
      <input
        class="field"
        aria-label="Table code"
        placeholder="Have a table code?"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
        bind:value={typed}
      />
      <button class="button">Join</button>
    </form>
  </div>
</main>

{#if reading}
  <RulesSheet game={reading} onclose={() => (reading = null)} />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    gap: clamp(0.5rem, 5vh - 1.25rem, 1.25rem);
    place-content: center;
    min-height: 100dvh;
    padding: 0.25rem 0.875rem 0.875rem;
  }

  h1 {
    justify-self: center;
    width: min(100%, max(14rem, 70vh - 9rem), 30rem);
  }

  .bots {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.25rem;
  }

  .games,
  .friends {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.625rem;
  }

  .friends {
    margin-top: 0.25rem;
  }

  .friends > .button {
    border-color: var(--ink);
    background: var(--sky);
    color: var(--ink);
    font-size: 1.25rem;
  }

  form {
    display: flex;
    gap: 0.5rem;
  }

  input {
    flex: 1;
  }

  input:not(:placeholder-shown) {
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  @media (min-width: 50rem) and (min-height: 36rem) {
    main {
      --target: 3rem;
      grid-template-columns: minmax(0, 56rem);
      padding-bottom: 9vh;
    }

    h2 {
      font-size: 1.75rem;
    }

    .games,
    .friends {
      grid-auto-flow: column;
      gap: 1.25rem;
    }
  }
</style>
