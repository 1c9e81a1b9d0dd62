<!-- @component Changes the name and picture of a seat that this device holds. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import { saveProfile } from '../../device/profile';
  import { getDeviceSeats } from '../../net/device.svelte';
  import { nameOrNone } from '../../net/reader';
  import { seatOf } from '../../net/seat';
  import type { Session } from '../../net/session.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import PrivateLink from './PrivateLink.svelte';
  import ProfileForm from './ProfileForm.svelte';

  let { session, onclose }: { session: Session; onclose: () => void } = $props();

  const { device, release } = getDeviceSeats();
  let moving = $state(false);

  $effect(() => {
    if (!device.sessions.includes(session)) onclose();
  });

  // Someone who never gave a name sees "You" in their language, and keeps it by leaving it alone.
  const seat = $derived(seatOf(session));
  const unnamed = $derived(!!seat?.unnamed);

  async function save(typed: string, avatar: number) {
    const name = unnamed && typed === t('you') ? '' : typed;
    const refusal = await session.ask({ type: 'profile', ...nameOrNone(name), avatar });
    if (refusal) return refusal;
    // The device is remembered as its owner's, who sat down first.
    if (session === device.sessions[0]) saveProfile({ name, avatar });
    onclose();
    return null;
  }
</script>

{#if moving}
  <PrivateLink {session} {onclose} />
{:else}
  <Sheet title={t('lobby-profile')} {onclose}>
    <ProfileForm
      action={t('save')}
      start={seat && unnamed ? { ...seat, name: t('you') } : seat}
      submit={save}
    />
    {#if device.shared}
      <div class="row">
        <button class="button" onclick={() => (moving = true)}>
          <Icon name="swap" />
          {t('lobby-switch-device')}
        </button>
        {#if session.latest?.table.phase !== 'playing'}
          <button class="button" onclick={() => release(session)}>
            {seatOf(session)?.wins ? t('lobby-give-up-wins') : t('lobby-give-up-seat')}
          </button>
        {/if}
      </div>
    {/if}
  </Sheet>
{/if}
