<!-- @component The way to one of the player's families, with whatever waits for them there. -->
<script lang="ts">
  import { linkTo } from '../../address/route.svelte';
  import { personSecret } from '../../device/person';
  import { gameNamed } from '../../games/catalog';
  import { t } from '../../language';
  import { server } from '../../net/hosts';
  import { onWake } from '../../net/wake';
  import type { Catalog, FamilyPage } from '../../protocol';
  import Icon from '../../ui/art/Icon.svelte';
  import { callOf } from './family-call';

  let { catalog, code, name }: { catalog: Catalog; code: string; name: string } = $props();

  const LOOK_EVERY_MS = 20_000;

  let page = $state.raw<FamilyPage | null>(null);
  const call = $derived(page && callOf(page));

  // Looking makes a member "here", so a hidden tab does not.
  async function look() {
    if (document.hidden) return;
    page = await server.api.family({ code, token: personSecret() }).catch(() => null);
  }

  $effect(() => {
    const timers = [setTimeout(look), setInterval(look, LOOK_EVERY_MS)];
    const stopWaking = onWake(look);
    return () => (timers.forEach(clearInterval), stopWaking());
  });
</script>

<a class={['button', { gold: call?.urgent }]} {...linkTo(`/f/${code}`)}>
  <Icon name="friends" />
  <span>
    <bdi>{page?.name ?? name}</bdi>
    {#if call}
      <small>
        <b>{t(call.words)}</b>
        {#if call.game}· {gameNamed(catalog, call.game).title}{/if}
      </small>
    {/if}
  </span>
  <Icon name="next" />
</a>

<style>
  a:not(.gold) {
    border-color: var(--ink);
    background: var(--teal);
    color: var(--ink);
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font: 0.875rem var(--font-body);
    letter-spacing: 0;
  }
</style>
