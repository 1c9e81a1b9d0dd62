<!-- @component Asks before a race is dealt to people who share this device. -->
<script lang="ts">
  import { allOf } from '../access/script';
  import { getVisit } from '../net/device.svelte';
  import { seatOf } from '../table/seat';
  import Confirm from '../ui/Confirm.svelte';

  let { title, onyes, onclose }: { title: string; onyes: () => void; onclose: () => void } =
    $props();

  const { device } = getVisit();
  const [first, ...rest] = $derived(device.sessions.flatMap((it) => seatOf(it)?.name ?? []));
</script>

<Confirm
  title="Race on a shared device?"
  warning="{title} is a race, so only {first} can play it on this device. Bots will play for {allOf(
    rest,
  )}. To join in, each needs a device of their own."
  yes="Start anyway"
  no="Not yet"
  {onyes}
  {onclose}
/>
