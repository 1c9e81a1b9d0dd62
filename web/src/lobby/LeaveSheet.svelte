<!-- @component Says what leaving gives up. Between games, one of those on a device can go alone. -->
<script lang="ts">
  import { isInPage } from '../net/api';
  import { getDeviceSeats } from '../net/device.svelte';
  import { seatOf } from '../net/seat';
  import type { Session } from '../net/session.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { allOf } from '../ui/words';

  let { onleave, onclose }: { onleave: () => void; onclose: () => void } = $props();

  const { device, release } = getDeviceSeats();
  const playing = $derived(device.lead?.latest?.table.phase === 'playing');
  const players = $derived(
    device.sessions.flatMap((session) => {
      const seat = seatOf(session);
      return seat ? [{ session, ...seat }] : [];
    }),
  );

  const seats = $derived.by(() => {
    if (isInPage(device.lead?.latest?.table.code ?? '') && (playing || !device.shared)) {
      return playing
        ? 'You cannot come back to this game. To finish it later, choose Home instead.'
        : 'This table will go from My tables.';
    }
    if (!device.shared) {
      return playing ? 'A bot will take your seat and your cards.' : 'Your seat will come free.';
    }
    if (playing) return 'Bots will take the seats and cards of everyone on this device.';
    return `${allOf(players.map(({ name }) => name))} share this device. Who is leaving?`;
  });
  const tally = $derived(
    device.shared
      ? 'Whoever leaves loses their wins in tonight’s tally.'
      : 'You will lose your wins in tonight’s tally.',
  );

  function letGo(session?: Session) {
    if (session) release(session);
    else onleave();
    onclose();
  }
</script>

<Sheet title="Leave the table?" {onclose}>
  <p role="alert">{seats} {players.some(({ wins }) => wins) ? tally : ''}</p>
  <!-- In mid-game, the phone would be left showing the other hand to the one who is going. -->
  {#if device.shared && !playing}
    {#each players as { session, name } (session)}
      <button class="button" onclick={() => letGo(session)}>Only {name}</button>
    {/each}
  {/if}
  <button class="button primary" onclick={() => letGo()}>
    {device.shared && !playing ? 'Everyone on this device' : 'Leave'}
  </button>
  <button class="button" onclick={onclose}>{playing ? 'Keep playing' : 'Stay'}</button>
</Sheet>

<style>
  p,
  button {
    overflow-wrap: anywhere;
  }
</style>
