<!-- @component Asks before a race is dealt to people who share a device. -->
<script lang="ts">
  import type { TableInfo } from '../protocol';
  import Confirm from '../ui/Confirm.svelte';
  import { allOf } from '../ui/words';

  interface Props {
    title: string;
    table: TableInfo;
    onyes: () => void;
    onclose: () => void;
  }

  let { title, table, onyes, onclose }: Props = $props();

  const sharers = $derived(
    table.seats.filter(
      (seat, at) => seat.shares_with !== null || table.seats.some((it) => it.shares_with === at),
    ),
  );
  const names = $derived(allOf(sharers.map(({ name }) => name)));
</script>

<Confirm
  title="Race on a shared device?"
  warning="{names} are sharing. {title} is a race, so only one person can play it on each device, and bots will play for the others. To join in, each needs a device of their own."
  yes="Start anyway"
  no="Not yet"
  {onyes}
  {onclose}
/>
