<script lang="ts">
  import { personSecret } from '../../device/person';
  import { leavePerson } from '../../features/person/sync';
  import { locale, t } from '../../language';
  import { api, sentenceOf } from '../../net/api';
  import type { DeviceInfo } from '../../protocol';
  import Confirm from '../../ui/Confirm.svelte';
  import { notify } from '../../ui/notify.svelte';

  let { devices = $bindable() }: { devices: DeviceInfo[] } = $props();

  const id = $props.id();
  let removing = $state.raw<DeviceInfo | null>(null);

  const dayOf = (seconds: number) =>
    new Date(seconds * 1000).toLocaleDateString(locale(), { dateStyle: 'medium' });

  async function remove({ id: device, current }: DeviceInfo) {
    try {
      const left = await api.removeDevice({ token: personSecret(), device });
      if (current) leavePerson();
      devices = current ? [] : left.devices;
    } catch (error) {
      notify(sentenceOf(error));
    }
  }
</script>

<ul class="column" aria-label={t('link-title')}>
  {#each devices as device, at (device.id)}
    <li class="flow">
      <p id="{id}-{at}">
        <b><bdi>{device.label}</bdi></b>
        <small class="soft">
          {device.current ? t('link-this-device') : t('link-since', { day: dayOf(device.linked) })}
        </small>
      </p>
      <button class="button" aria-describedby="{id}-{at}" onclick={() => (removing = device)}>
        {t('link-remove')}
      </button>
    </li>
  {/each}
</ul>

{#if removing}
  <Confirm
    title={t('link-remove-ask', { device: removing.label })}
    warning={t('link-remove-warning')}
    yes={t('link-remove-yes')}
    no={t('link-not-now')}
    onyes={() => remove(removing!)}
    onclose={() => (removing = null)}
  />
{/if}

<style>
  ul {
    gap: 0.625rem;
  }

  li {
    gap: 0.25rem 0.5rem;
  }

  p {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }
</style>
