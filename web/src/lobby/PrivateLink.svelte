<!-- @component The link that moves this seat to another device. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { api, sentenceOf } from '../net/api';
  import { privateLink } from '../route.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { copyLink } from './clipboard';

  let { code, token, onclose }: { code: string; token: string; onclose: () => void } = $props();

  // This page's own address may be localhost, which no other device could open.
  const sameCode = $derived(code);
  const invite = $derived(api.invite(sameCode));
  let address = $state<HTMLElement>();
</script>

<Sheet title="Move to another device" {onclose}>
  <p>Open this link on the other device, and your seat moves there with your cards and score.</p>
  <p class="problem">Keep it private: whoever has it can see your cards and play as you.</p>
  {#await invite then { links }}
    <p class="address" bind:this={address}>{privateLink(links[0].url, token)}</p>
    <button class="button go" onclick={() => address && copyLink(address)}>
      <Icon name="copy" /> Copy private link
    </button>
  {:catch error}
    <p class="problem" role="alert">{sentenceOf(error)}</p>
  {/await}
</Sheet>

<style>
  .address {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.8125rem;
    word-break: break-all;
    user-select: all;
  }
</style>
