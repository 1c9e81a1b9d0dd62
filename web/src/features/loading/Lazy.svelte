<!-- @component A page whose code is fetched only when it is wanted. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { t } from '../../language';
  import DeadEnd from './DeadEnd.svelte';
  import Waiting from './Waiting.svelte';

  let { from, props }: { from: Promise<{ default: Component<Props> }>; props: Props } = $props();
</script>

{#await from}
  <Waiting reason={null} />
{:then loaded}
  <loaded.default {...props} />
{:catch}
  <!-- A browser remembers an import that failed, so only a reload can try it again. -->
  <DeadEnd title={t('loading-failed-title')} reason={t('loading-failed')} />
{/await}
