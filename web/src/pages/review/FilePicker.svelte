<!-- @component Asks for a record's file. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { href } from '../../address/links';
  import { t } from '../../language';
  import { warmUp } from '../../net/api';
  import PanelPage from '../../ui/PanelPage.svelte';

  interface Props {
    busy: boolean;
    problem: string | null;
    onfile: (file: File | undefined) => void;
  }

  let { busy, problem, onfile }: Props = $props();

  $effect(warmUp);

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    onfile(input.files?.[0]);
    // The same file may be mended and chosen again.
    input.value = '';
  }
</script>

<svelte:head><title>{t('review-open-page-title')}</title></svelte:head>

<PanelPage>
  <h1>{t('review-open')}</h1>
  <p>{t('review-open-help')}</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <label class="button primary">
    <input class="overlay" type="file" onchange={choose} />
    <Icon name="cards" />
    {busy ? t('review-reading-file') : t('review-choose-file')}
  </label>
  <p class="soft">{t('review-drop-help')}</p>
  <a class="button" href={href('/')}>{t('home')}</a>
</PanelPage>
