<!-- @component The way back to one table: its game, how it stands, and who is there. -->
<script lang="ts">
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import { gameNamed } from '../games/catalog';
  import { lookOf } from '../games/looks';
  import { isPerson } from '../net/seat';
  import type { Catalog } from '../protocol';
  import { goToTable } from '../route.svelte';
  import { counted } from '../ui/words';
  import type { Visited } from './visited';

  let { catalog, table, at }: { catalog: Catalog } & Visited = $props();

  const PHASES = { lobby: 'In the lobby', playing: 'Under way', over: 'Finished' };

  const game = $derived(gameNamed(catalog, table.game));
  const bots = $derived(table.seats.filter(({ bot }) => bot).length);
  const company = $derived([
    ...table.seats
      .filter(isPerson)
      .map(({ name, present }) => name + (present && !at ? ' (there now)' : '')),
    ...(bots ? [counted(bots, 'bot')] : []),
  ]);
  const day = $derived(
    at && new Date(at).toLocaleDateString([], { day: 'numeric', month: 'short' }),
  );
</script>

<button class="button" onclick={() => goToTable(table.code)}>
  <Emblem look={lookOf(game.name)} />
  <span>
    Back to {game.title}
    <small class="soft">
      {PHASES[table.phase]} · {company.join(', ') || 'Nobody seated'}
      {#if day}<time>· {day}</time>{/if}
    </small>
  </span>
  <Icon name="next" />
</button>

<style>
  .button {
    --emblem-size: 40px;
    padding: 0.375rem 0.5rem;
    text-align: left;
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-family: var(--font-body);
    letter-spacing: 0;
  }

  time {
    white-space: nowrap;
  }
</style>
