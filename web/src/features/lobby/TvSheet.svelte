<!-- @component How to put the table on a big screen, which is rarely the one in your hand. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { href } from '../../address/links';
  import { t } from '../../language';
  import { api, sentenceOf } from '../../net/api';
  import { copyLink } from '../../ui/clipboard';
  import Sheet from '../../ui/Sheet.svelte';

  let { code, onclose }: { code: string; onclose: () => void } = $props();

  const path = $derived(`/tv/${code}`);
  // Every update brings a new table with the same code, which is no reason to ask again.
  const sameCode = $derived(code);
  const invite = $derived(api.invite({ code: sameCode }));
  let address = $state<HTMLElement>();
</script>

<Sheet title={t('lobby-tv')} {onclose}>
  <p>{t('lobby-tv-help')}</p>
  {#await invite then { links }}
    <p class="display as-dealt" bind:this={address}>{links[0].url.replace(/\/t\/[^/]+$/, path)}</p>
  {:catch error}
    <p class="problem" role="alert">{sentenceOf(error)}</p>
  {/await}
  <div class="row">
    <button class="button" onclick={() => address && copyLink(address)}>
      <Icon name="copy" />
      {t('lobby-copy-link')}
    </button>
    <a class="button go" href={href(path)} target="_blank">
      <Icon name="eye" />
      {t('lobby-new-tab')}
    </a>
  </div>
</Sheet>

<style>
  .display {
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 1.25rem;
    text-align: center;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
