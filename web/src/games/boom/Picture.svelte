<!-- @component A bomb with its fuse lit, for the emblem. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { burst } from '../../ui/art/shapes';
</script>

<path d="M60 34q6-18 20-14" fill="none" stroke-width="9" />
<path d="M60 34q6-18 20-14" fill="none" stroke="var(--cream)" stroke-width="4" />
<path d="m50 27 19 12-8 12-19-12z" fill="var(--teal)" />
<circle cx="41" cy="65" r="31" fill="#43529f" />
<path d="M20 62q2-14 15-18M21 72v.1" fill="none" stroke="var(--cream)" stroke-width="5" />
<path d={burst(8, 16, 7)} transform="translate(82 18)" fill="var(--mustard)" />
