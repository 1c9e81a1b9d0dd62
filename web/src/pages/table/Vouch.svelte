<!-- @component Asks a seated player whether a new device may have someone's seat. -->
<script lang="ts">
  import { t } from '../../language';
  import type { Device } from '../../net/device.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import ClaimNumber from './ClaimNumber.svelte';

  let { device }: { device: Device } = $props();

  /** A tap that was meant for a card must not land on the answer. */
  const UNTOUCHABLE_MS = 600;

  /** Those that were closed unanswered, for someone else to answer. */
  let passed = $state<number[]>([]);
  const asked = $derived(
    device.live
      .flatMap(
        (session) => session.latest!.you.aside?.claims.map((it) => ({ ...it, session })) ?? [],
      )
      .find(({ id }) => !passed.includes(id)),
  );
  const id = $derived(asked?.id);
  let readyFor = $state<number>();
  $effect(() => {
    const shown = id;
    const timer = setTimeout(() => (readyFor = shown), UNTOUCHABLE_MS);
    return () => clearTimeout(timer);
  });

  const answer = (yes: boolean) => asked?.session.tell({ type: 'vouch', claim: asked.id, yes });
</script>

{#key id}
  {#if asked}
    {const name = $derived(asked.session.latest!.table.seats[asked.seat]?.name ?? '')}
    {const own = $derived(!device.shared && device.at(asked.seat))}
    <Sheet
      title={own ? t('seat-ask-own') : t('seat-ask', { name })}
      keep
      onclose={() => id !== undefined && passed.push(id)}
    >
      <p role="alert">{own ? t('seat-check-own') : t('seat-check', { name })}</p>
      <ClaimNumber number={asked.number} />
      <div class="row">
        <button class="button" disabled={readyFor !== id} onclick={() => answer(false)}>
          {t('seat-refuse')}
        </button>
        <button class="button primary" disabled={readyFor !== id} onclick={() => answer(true)}>
          {t('seat-let-in')}
        </button>
      </div>
    </Sheet>
  {/if}
{/key}
