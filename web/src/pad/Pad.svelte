<script lang="ts">
  import type { Catalog } from '../protocol';

  let props: { catalog: Catalog } = $props();
</script>

{props.catalog.games.length}
