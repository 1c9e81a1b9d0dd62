<!-- @component Review and Save record, for one finished game however many follow it. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { api } from '../net/api';
  import type { Result } from '../protocol';
  import { go } from '../route.svelte';
  import { fileOf, reviewPath } from './finished';

  let { code, result, played }: { code: string; result: Result; played: number | null } = $props();
</script>

<div class="row">
  <button class="button go" onclick={() => go(reviewPath(code, result, played))}>
    <Icon name="chart" /> Review
  </button>
  <a class="button" href={api.recordUrl(code, result.number)} download={fileOf(code, result)}>
    <Icon name="download" /> Save record
  </a>
</div>
