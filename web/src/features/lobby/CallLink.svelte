<!-- @component The way to the call that a table or a family uses, if it has one. -->
<script lang="ts">
  import { t } from '../../language';
  import type { CallLink } from '../../protocol';
  import Icon from '../../ui/art/Icon.svelte';

  let { call }: { call: CallLink | null | undefined } = $props();
</script>

{#if call && /^https:\/\//i.test(call.url)}
  <a class="button" href={call.url} target="_blank" rel="noopener noreferrer">
    <Icon name="speaker" />
    <span>{t('call-join')} <small><bdi dir="ltr">{call.host}</bdi></small></span>
  </a>
{/if}

<style>
  small {
    display: block;
    font: 0.8125rem var(--font-body);
    overflow-wrap: anywhere;
  }
</style>
