<!-- @component A QR code: dark squares as path data, in a box of `size` units. -->
<script lang="ts">
  let { size, path, label }: { size: number; path: string; label: string } = $props();
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label}><path d={path} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    border: 0.125rem solid var(--ink);
    border-radius: 0.5rem;
    background: #fff;
    fill: var(--ink);
    shape-rendering: crispEdges;
  }
</style>
