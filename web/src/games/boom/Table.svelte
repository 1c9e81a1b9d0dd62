<!-- @component Boom's table: a race to play one above or below the count. -->
<script lang="ts">
  import type { BoomView } from '../../protocol';
  import type { TableProps } from '../../felt/game';
  import { closeHint } from '../../felt/hint.svelte';
  import FaceToFace from './FaceToFace.svelte';
  import OwnTable from './OwnTable.svelte';

  type Side = TableProps<BoomView>;

  let { across, ...near }: Side = $props();

  // A paced choice waits for its beat to end, which an open hint would hold up.
  const closingHints = ({ state, play, next }: Side): Side => ({
    state,
    play(move) {
      if (state.legal.includes(move)) closeHint();
      return play(move);
    },
    next: () => (closeHint(), next()),
  });
  const own = $derived(closingHints(near));
</script>

{#if across}<FaceToFace near={own} far={closingHints(across)} />{:else}<OwnTable {...own} />{/if}
