<!-- @component The way to the call that a table uses, if its host has given one. -->
<script lang="ts">
  import { t } from '../../language';
  import type { You } from '../../protocol';
  import Icon from '../../ui/art/Icon.svelte';

  let { you }: { you: You } = $props();

  const call = $derived(you.aside?.call);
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
