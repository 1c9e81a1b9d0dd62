<!-- @component Who won the match, and everyone's score. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import { burst } from '../art/shapes';
  import type { GameState } from '../games/game';

  let { latest }: { latest: GameState } = $props();

  const { view, table } = $derived(latest);
  const players = $derived(
    view.scores
      .map((score, seat) => ({ ...table.seats[seat], score, won: view.winners.includes(seat) }))
      .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score),
  );
  const winner = $derived(players[0]);
</script>

<section aria-label="Match result">
  <div class="winner">
    <div class="star">
      <svg viewBox="-50 -50 100 100" aria-hidden="true"><path d={burst(14, 48, 38)} /></svg>
      <Avatar avatar={winner.avatar} bot={!!winner.bot} />
    </div>
    <h2>{winner.name} wins!</h2>
  </div>
  <table class="panel">
    <thead><tr><th>Player</th><th>Score</th><th>Games won</th></tr></thead>
    <tbody>
      {#each players as { name, avatar, bot, score, wins, won }, place (place)}
        <tr class={{ won }}>
          <th scope="row"><div><Avatar {avatar} bot={!!bot} />{name || 'Free seat'}</div></th>
          <td class="display">{score}</td>
          <td class="display">{wins}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 35rem;
    gap: 2rem;
    align-items: center;
    height: 100%;
    padding: 1rem 2rem;
    background: repeating-conic-gradient(at 14.5rem 42%, var(--night) 0 10deg, var(--ink) 0 20deg);
  }

  .star {
    --avatar-size: 13rem;
    display: grid;
    place-items: center;
    animation: arrive 900ms var(--spring);
  }

  .star > :global(svg) {
    grid-area: 1 / 1;
  }

  svg {
    width: 21rem;
    fill: var(--mustard);
  }

  h2 {
    color: var(--cream);
    font-size: 3.5rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  table {
    padding: 0.5rem;
    border-spacing: 0;
    font-size: 1.625rem;
    line-height: 1.05;
  }

  th,
  td {
    padding: 0.3125rem 0.75rem;
    text-align: right;
  }

  th:first-child {
    width: 100%;
    text-align: left;
    overflow-wrap: anywhere;
  }

  th div {
    --avatar-size: 2.75rem;
    display: flex;
    gap: 0.625rem;
    align-items: center;
  }

  thead {
    color: var(--text-soft);
    font-size: 1.125rem;
    white-space: nowrap;
  }

  td {
    font-size: 2.25rem;
  }

  .won {
    background: var(--mustard);
    color: var(--ink);
  }

  @keyframes arrive {
    from {
      rotate: -90deg;
      scale: 0;
    }
  }
</style>
