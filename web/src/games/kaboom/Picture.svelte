<!-- @component A blast, for the emblem. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { burst } from '../../ui/art/shapes';
</script>

<g transform="translate(50 50)">
  <path d={burst(11, 48, 30)} fill="var(--red)" />
  <path d={burst(9, 32, 19)} transform="rotate(14)" fill="var(--mustard)" />
  <path d={burst(7, 16, 9)} fill="var(--cream)" stroke="none" />
</g>
