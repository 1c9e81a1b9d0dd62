<!-- @component A page whose code is fetched only when it is wanted. -->
<script lang="ts" generics="Page">
  import type { Snippet } from 'svelte';
  import { t } from '../../language';
  import DeadEnd from './DeadEnd.svelte';
  import Waiting from './Waiting.svelte';

  let { from, children }: { from: Promise<{ default: Page }>; children: Snippet<[Page]> } =
    $props();
</script>

{#await from}
  <Waiting reason={null} />
{:then loaded}
  {@render children(loaded.default)}
{:catch}
  <!-- A browser remembers an import that failed, so only a reload can try it again. -->
  <DeadEnd title={t('loading-failed-title')} reason={t('loading-failed')} />
{/await}
