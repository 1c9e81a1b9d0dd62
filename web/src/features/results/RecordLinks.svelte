<!-- @component Review and Save record, for one finished game however many follow it. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import { api, sentenceOf } from '../../net/api';
  import type { Result } from '../../protocol';
  import { go } from '../../address/route.svelte';
  import { download } from '../../ui/download';
  import { notify } from '../../ui/notify.svelte';
  import { fileOf, reviewPath } from './finished';

  let { code, result, played }: { code: string; result: Result; played: number | null } = $props();

  const file = $derived(fileOf(code, result));

  function save(event: MouseEvent) {
    event.preventDefault();
    api.record({ code, game: result.number }).then(
      (record) => download(record, file),
      (error) => notify(sentenceOf(error)),
    );
  }
</script>

<div class="row">
  <button class="button go" onclick={() => go(reviewPath(code, result, played))}>
    <Icon name="chart" />
    {t('results-review')}
  </button>
  <a class="button" href="#{file}" onclick={save}>
    <Icon name="download" />
    {t('results-save-record')}
  </a>
</div>
