<!-- @component Why other devices cannot join just now, and what would let them. -->
<script lang="ts">
  import { hosted } from '../../address/hosted';
  import { marked, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
</script>

{#if hosted.knowsServer}
  <p role="alert">
    {t('home-server-away')}
  </p>
  <p class="soft">{t('home-still-works')}</p>
{:else}
  <p role="alert">
    {t('home-no-server')}
  </p>
  <p><Marked message={marked('home-invited')} /></p>
  <p>
    <Marked message={marked('home-hosting')}>
      {#snippet slot(words)}<code>{words}</code>{/snippet}
    </Marked>
  </p>
{/if}
