<!-- @component Who won the match, everyone's score, and what to do next. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { burst } from '../art/shapes';
  import ShuffleCheck from '../fairness/ShuffleCheck.svelte';
  import type { GameState } from '../games/game';
  import { start } from '../lobby/start';
  import Tally from '../lobby/Tally.svelte';
  import { api } from '../net/api';
  import { getVisit } from '../net/device.svelte';
  import type { Session } from '../net/session.svelte';
  import ReactionPicker from '../reactions/ReactionPicker.svelte';
  import { go } from '../route.svelte';
  import { isPerson } from '../table/seat';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    session: Session;
    latest: GameState;
    onsit: () => void;
    onclose: () => void;
  }

  let { session, latest, onsit, onclose }: Props = $props();

  const { device } = getVisit();
  const lead = $derived(device.lead ?? session);
  const { table, view } = $derived(latest);
  const { you } = $derived(lead.latest ?? latest);
  const ranking = $derived(
    view.scores
      .map((score, index) => ({
        ...table.seats[index],
        index,
        score,
        won: view.winners.includes(index),
      }))
      .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score),
  );
  const winner = $derived(ranking[0]);
  const title = $derived(
    winner.index === view.seat && !device.shared ? 'You win!' : `${winner.name} wins!`,
  );
  const file = $derived(`${view.game}-${table.code}-${table.games}.json`);

  function send(command: () => void) {
    command();
    onclose();
  }
</script>

<Sheet {title} wide {onclose}>
  <div class="part">
    <div class="podium">
      <svg viewBox="-50 -50 100 100" aria-hidden="true"><path d={burst(14, 48, 38)} /></svg>
      <Avatar avatar={winner.avatar} bot={winner.bot !== null} />
    </div>
    <Tally seats={table.seats} />
  </div>
  <table>
    <thead class="soft">
      <tr><th>Player</th><th>Score</th></tr>
    </thead>
    <tbody>
      {#each ranking as { index, name, avatar, bot, score, won } (index)}
        <tr class={{ won }}>
          <th scope="row">
            <div>
              <Avatar {avatar} bot={bot !== null} />
              {name || 'Free seat'}
              {#if won}<Icon name="crown" /><span class="spoken">Winner</span>{/if}
            </div>
          </th>
          <td class="display">{score}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="part">
    {#if you.seat !== null && table.seats.some((seat, at) => isPerson(seat) && !device.at(at))}
      <ReactionPicker {session} />
    {/if}
    <ShuffleCheck {table} {file} />
    <div class="row">
      <button
        class="button go"
        onclick={() => go(`/review/${table.code}?seat=${latest.you.seat ?? winner.index}`)}
      >
        <Icon name="chart" /> Review
      </button>
      <a class="button" href={api.recordUrl(table.code)} download={file}>
        <Icon name="download" /> Save record
      </a>
    </div>
  </div>

  {#snippet footer()}
    {#if you.host}
      <div class="row">
        <button class="button primary" onclick={() => send(() => start(lead))}>
          <Icon name="again" /> Rematch
        </button>
        <button class="button" onclick={() => send(() => lead.tell({ type: 'stop' }))}>
          <Icon name="swap" /> Change game
        </button>
      </div>
    {:else if you.seat === null && table.room}
      <button class="button primary" onclick={onsit}>Take a seat</button>
    {:else}
      <p class="soft">Stay here: the host can start another game.</p>
    {/if}
  {/snippet}
</Sheet>

<style>
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
  }

  .row > .primary {
    flex-grow: 2;
    font-size: 1.25rem;
  }

  .podium {
    --avatar-size: clamp(3rem, 24vh - 5.25rem, 7rem);
    display: grid;
    place-items: center;
    padding: 0.25rem;
    border-radius: var(--radius);
    background: repeating-conic-gradient(var(--night) 0 10deg, var(--ink) 0 20deg);
  }

  .podium > :global(svg) {
    z-index: 0;
    grid-area: 1 / 1;
    animation: arrive 600ms var(--spring);
  }

  .podium svg {
    width: calc(var(--avatar-size) * 1.5);
    fill: var(--mustard);
  }

  table {
    --avatar-size: 30px;
    border-spacing: 0;
  }

  th,
  td {
    padding: 3px 8px;
    text-align: right;
  }

  thead th {
    font-size: 0.75rem;
    white-space: nowrap;
  }

  th:first-child {
    width: 100%;
    border-radius: var(--radius) 0 0 var(--radius);
    text-align: left;
  }

  td {
    border-radius: 0 var(--radius) var(--radius) 0;
  }

  th div {
    display: flex;
    gap: 6px;
    align-items: center;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .display {
    font-size: 1.375rem;
  }

  .won > * {
    background: var(--mustard);
    color: var(--ink);
  }

  p {
    text-align: center;
  }

  /* The scores take the whole second column. */
  @media (min-width: 40rem) {
    table {
      grid-area: 1 / 2 / 3;
    }

    table + .part {
      margin-top: 0.875rem;
    }
  }

  @keyframes arrive {
    from {
      rotate: -90deg;
      scale: 0;
    }
  }
</style>
