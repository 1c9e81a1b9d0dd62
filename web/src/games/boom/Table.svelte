<!-- @component Boom's table: a race to play one above or below the count. -->
<script lang="ts">
  import type { BoomView } from '../../protocol';
  import type { TableProps } from '../../felt/game';
  import FaceToFace from './FaceToFace.svelte';
  import OwnTable from './OwnTable.svelte';

  let { across, ...near }: TableProps<BoomView> = $props();
</script>

{#if across}<FaceToFace {near} far={across} />{:else}<OwnTable {...near} />{/if}
