<!-- @component A paced race's beat: how long is left to choose. -->
<script lang="ts">
  import { runClocks } from '../../net/clocks.svelte';
  import type { Choosing } from '../../protocol';
  import Dial from '../../felt/Dial.svelte';

  let { choosing }: { choosing: Choosing } = $props();

  const clockOf = runClocks(() => [{ ...choosing, seat: choosing.first }]);
  const clock = $derived(clockOf(choosing.first));
</script>

{#if clock}<Dial {clock} />{/if}
