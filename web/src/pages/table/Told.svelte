<!-- @component Who has been let into a seat, and the others' notes. They stay until they are put away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { noteOnTicket, ticketFor } from '../../device/tickets';
  import NoteLine from '../../features/frame/NoteLine.svelte';
  import { t } from '../../language';
  import type { Device } from '../../net/device.svelte';
  import { seatOf } from '../../net/seat';
  import Icon from '../../ui/art/Icon.svelte';

  let { code, device }: { code: string; device: Device } = $props();

  /** The rest are in the game's history. */
  const MOST_NOTES = 3;

  let { letInRead = -1, noteRead = -1 } = $state(untrack(() => ticketFor(code)));
  const aside = $derived(device.lead?.latest?.you.aside);
  const here = $derived(device.live.map((session) => seatOf(session)?.name));
  const letIn = $derived(aside?.let_in.filter(({ n }) => n > letInRead) ?? []);
  const notes = $derived(
    aside?.notes.filter(({ n, name }) => n > noteRead && !here.includes(name)) ?? [],
  );

  function putAway() {
    letInRead = letIn.at(-1)?.n ?? letInRead;
    noteRead = notes.at(-1)?.n ?? noteRead;
    noteOnTicket(code, { letInRead, noteRead });
  }
</script>

{#if letIn.length || notes.length}
  <aside class="panel beside" aria-label={t('seat-told')}>
    <div class="column" role="alert">
      {#each letIn as { n, name, by } (n)}
        <p>
          {#if by === null}{t('seat-told-back', { name })}
          {:else if by === name}{t('seat-told-moved', { name })}
          {:else}{t('seat-told-let-in', { name, by })}{/if}
        </p>
      {/each}
      {#each notes.slice(-MOST_NOTES) as note (note.n)}<NoteLine {note} />{/each}
    </div>
    <button class="button round" aria-label={t('close')} onclick={putAway}>
      <Icon name="close" />
    </button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: 0.375rem 0.375rem auto;
    z-index: 24;
    gap: 0.5rem;
    max-width: 26rem;
    margin-inline: auto;
    padding: 0.5rem 0.625rem;
    outline: 0.1875rem solid var(--mustard);
  }

  div {
    flex: 1;
    gap: 0.25rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
