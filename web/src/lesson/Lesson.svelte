<script lang="ts">
  import type { Catalog } from '../protocol';

  let props: { catalog: Catalog; name: string } = $props();
</script>

{props.catalog.games.length}
