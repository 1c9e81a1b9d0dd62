<!-- @component A deal of the day that was begun: the way back to it, unless it was given up. -->
<script lang="ts">
  import { collect } from '../../features/results/collect';
  import Icon from '../../ui/art/Icon.svelte';
  import type { Game } from '../../games/catalog';
  import { t } from '../../language';
  import { ticketFor } from '../../device/tickets';
  import { api, type ApiError } from '../../net/api';
  import { glanceAt } from '../../net/glance';
  import { isPerson } from '../../net/seat';
  import { onWake } from '../../net/wake';
  import { goToTable } from '../../address/route.svelte';

  let { game, date, code }: { game: Game; date: string; code: string } = $props();

  let givenUp = $state<boolean>();

  async function look() {
    try {
      // It may have been finished in a tab that closed at once.
      for (const glance of await glanceAt([ticketFor(code)])) await collect(glance);
      const table = await api.describe({ code });
      givenUp = table.daily !== date || !table.seats.some(isPerson);
    } catch (error) {
      givenUp = (error as ApiError).status === 404;
    }
  }

  look();
  $effect(() => onWake(look));
</script>

{#if givenUp}
  <p>{t('daily-ended')}</p>
{:else if givenUp === undefined}
  <p class="soft" aria-busy="true">{t('daily-looking')}</p>
{:else}
  <button class="button primary" data-daily={game.name} onclick={() => goToTable(code)}>
    <Icon name="play" />
    {t('daily-go-on', { game: game.title })}
  </button>
{/if}
