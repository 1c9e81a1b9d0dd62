<!-- @component Asks before a race is dealt to more people than can share a device. -->
<script lang="ts">
  import type { TableInfo } from '../protocol';
  import Confirm from '../ui/Confirm.svelte';
  import { allOf } from '../ui/words';
  import { crowded } from './sharing';

  interface Props {
    title: string;
    table: TableInfo;
    onyes: () => void;
    onclose: () => void;
  }

  let { title, table, onyes, onclose }: Props = $props();

  const names = $derived(allOf(crowded(table)));
</script>

<Confirm
  title="Race on a shared device?"
  warning="{names} are sharing. {title} is a race, so only two can play it on one device, and bots will play for the others. To join in, they need another device."
  yes="Start anyway"
  no="Not yet"
  {onyes}
  {onclose}
/>
