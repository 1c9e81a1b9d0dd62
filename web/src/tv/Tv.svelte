<script lang="ts">
  import type { Catalog } from '../protocol';

  let props: { catalog: Catalog; code: string } = $props();
</script>

{props.catalog.games.length}
