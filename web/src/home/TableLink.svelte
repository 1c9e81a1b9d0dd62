<!-- @component The way back to one table: its game, how it stands, and who is there. -->
<script lang="ts">
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import { gameNamed } from '../games/catalog';
  import { lookOf } from '../games/looks';
  import { isPerson } from '../net/seat';
  import type { Catalog } from '../protocol';
  import { goToTable } from '../route.svelte';
  import { allOf, counted } from '../ui/words';
  import { isYourTurn, keepsOthersWaiting, type Visited } from './visited.svelte';

  let { catalog, visited }: { catalog: Catalog; visited: Visited } = $props();

  const PHASES = { lobby: 'In the lobby', playing: 'Under way', over: 'Finished' };

  const { table, at, waiting = [], expires } = $derived(visited);
  const standing = $derived.by(() => {
    if (table.break_by) return 'On a break';
    if (isYourTurn(visited)) return 'Your turn';
    const names = waiting.map((seat) => table.seats[seat].name);
    return names.length ? `Waiting for ${allOf(names)}` : PHASES[table.phase];
  });
  const game = $derived(gameNamed(catalog, table.game));
  const bots = $derived(table.seats.filter(({ bot }) => bot).length);
  const company = $derived([
    ...table.seats
      .filter(isPerson)
      .map(({ name, present }) => name + (present && !at ? ' (there now)' : '')),
    ...(bots ? [counted(bots, 'bot')] : []),
  ]);
  const dayOf = (ms: number) =>
    new Date(ms).toLocaleDateString([], { day: 'numeric', month: 'short' });
</script>

<button
  class={['button', { gold: keepsOthersWaiting(visited) }]}
  onclick={() => goToTable(table.code)}
>
  <Emblem look={lookOf(game.name)} />
  <span>
    Back to {game.title}
    <small class="soft">
      <b>{standing}</b> · {company.join(', ') || 'Nobody seated'}
      {#if at}<time>· {dayOf(at)}</time>{/if}
      {#if expires}<time>· Expires {dayOf(expires * 1000)}</time>{/if}
    </small>
  </span>
  <Icon name="next" />
</button>

<style>
  .button {
    --emblem-size: 40px;
    padding: 0.375rem 0.5rem;
    text-align: start;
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

  .gold small {
    color: inherit;
  }
</style>
