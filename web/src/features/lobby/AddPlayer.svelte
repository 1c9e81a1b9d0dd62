<!-- @component Seats someone who has no device of their own. -->
<script lang="ts">
  import Emblem from '../../ui/art/Emblem.svelte';
  import { gameNamed, gamesOf } from '../../games/catalog';
  import { getCatalog } from '../../games/context';
  import { lookOf } from '../../games/looks';
  import { sentences, t } from '../../language';
  import { getDeviceSeats } from '../../net/device.svelte';
  import type { Session } from '../../net/session.svelte';
  import type { TableInfo } from '../../protocol';
  import Sheet from '../../ui/Sheet.svelte';
  import ProfileForm from './ProfileForm.svelte';
  import { MOST_RACERS, whyNotShared } from './racers';

  let { session, table, onclose }: { session: Session; table: TableInfo; onclose: () => void } =
    $props();

  const catalog = getCatalog();
  const seats = getDeviceSeats();
  const game = $derived(gameNamed(catalog(), table.game));

  async function add(name: string, avatar: number) {
    const refusal = await seats.add(name, avatar);
    if (!refusal) onclose();
    return refusal;
  }
</script>

<Sheet title={t('lobby-share')} {onclose}>
  {#if !game.race || seats.device.sessions.length < MOST_RACERS}
    <p>
      {game.race ? t('lobby-share-race') : t('lobby-share-turns')}
    </p>
    <ProfileForm theirs action={t('lobby-add-player')} seats={table.seats} submit={add} />
  {:else if session.latest?.you.host}
    <p>{sentences(whyNotShared(game), t('lobby-choose-turns'))}</p>
    {#each gamesOf(catalog()).filter(({ race }) => !race) as { name, title } (name)}
      <button
        class="button"
        style:--emblem-size="2.5rem"
        onclick={() => session.tell({ type: 'setup', game: name })}
      >
        <Emblem look={lookOf(name)} />
        {t('lobby-switch-game', { game: title })}
      </button>
    {/each}
  {:else}
    <p>{sentences(whyNotShared(game), t('lobby-ask-for-turns'))}</p>
  {/if}
</Sheet>
