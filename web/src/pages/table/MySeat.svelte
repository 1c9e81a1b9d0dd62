<!-- @component For someone whose seat is in another browser: each person's seat, to ask for. -->
<script lang="ts">
  import { nameOf, t } from '../../language';
  import { isPerson } from '../../net/seat';
  import type { TableInfo } from '../../protocol';
  import Avatar from '../../ui/art/Avatar.svelte';

  let { table, onclaim }: { table: TableInfo; onclaim: (seat: number) => void } = $props();

  const id = $props.id();
  // Each look at the table brings a new one, which must not fold this up again.
  const full = $derived(!table.room);
</script>

{#if table.seats.some(isPerson)}
  <details class="fold" open={full}>
    <summary>{t('seat-already')}</summary>
    <ul class="column">
      {#each table.seats as seat, at (at)}
        {#if isPerson(seat)}
          <li class="flow">
            <Avatar avatar={seat.avatar} />
            <b id="{id}-{at}">{nameOf(seat.name)}</b>
            <button class="button" aria-describedby="{id}-{at}" onclick={() => onclaim(at)}>
              {t('seat-mine')}
            </button>
          </li>
        {/if}
      {/each}
    </ul>
  </details>
{/if}

<style>
  ul {
    gap: 0.625rem;
  }

  li {
    --avatar-size: 2.25rem;
    gap: 0.25rem 0.5rem;
  }

  b {
    flex: 1 1 3rem;
    overflow-wrap: anywhere;
  }

  .button {
    font-size: 1rem;
  }
</style>
