<!-- @component How to put the table on a big screen, which is rarely the one in your hand. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { href } from '../base';
  import { api, sentenceOf } from '../net/api';
  import { copyLink } from '../ui/clipboard';
  import Sheet from '../ui/Sheet.svelte';

  let { code, onclose }: { code: string; onclose: () => void } = $props();

  // Every update brings a new table with the same code, which is no reason to ask again.
  const path = $derived(`/tv/${code}`);
  const sameCode = $derived(code);
  const invite = $derived(api.invite(sameCode));
  let address = $state<HTMLElement>();
</script>

<Sheet title="Show on a TV" {onclose}>
  <p>Open this address on the TV or a laptop. It shows the table to the room, but nobody’s hand.</p>
  {#await invite then { links }}
    <p class="display" bind:this={address}>{links[0].url.replace(/\/t\/[^/]+$/, path)}</p>
  {:catch error}
    <p class="problem" role="alert">{sentenceOf(error)}</p>
  {/await}
  <div class="row">
    <button class="button" onclick={() => address && copyLink(address)}>
      <Icon name="copy" /> Copy link
    </button>
    <a class="button go" href={href(path)} target="_blank"><Icon name="eye" /> Open in a new tab</a>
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
