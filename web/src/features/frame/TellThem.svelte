<!-- @component At a slow table: tells whoever is next that it is their turn. It can be put away. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { sentences, t } from '../../language';
  import { expiryOf } from '../lobby/expiry';
  import Offer from '../notifications/Offer.svelte';
  import { api } from '../../net/api';
  import { Query } from '../../net/query.svelte';
  import Share from '../../ui/Share.svelte';

  interface Props {
    title: string;
    code: string;
    names: string[];
    expires: number | null;
  }

  let { title, code, names, expires }: Props = $props();

  let wanted = $state(true);
  // This page's own address may be localhost, which nobody else could open.
  const invite = new Query(() => api.invite({ code }));
  const url = $derived(invite.reply?.links[0].url);
</script>

{#if wanted && url}
  <section class="panel" aria-label={t('frame-waiting-for', { names })}>
    <div class="row">
      <Share
        gold
        label={t('frame-tell', { names })}
        text={t('frame-tell-text', { names, game: title })}
        {url}
      />
    </div>
    <button class="button round" aria-label={t('frame-not-now')} onclick={() => (wanted = false)}>
      <Icon name="close" />
    </button>
    <Offer />
    <p class="soft">{sentences(t('frame-may-close'), expiryOf(expires))}</p>
  </section>
{/if}

<style>
  section {
    --target: 44px;
    position: absolute;
    inset: 6px 6px auto;
    z-index: 20;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px 8px;
    max-width: 26rem;
    max-height: 70%;
    margin-inline: auto;
    padding: 8px 10px 6px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  p {
    grid-column: span 2;
    line-height: 1.2;
  }
</style>
