<!-- @component All that the lobby folds away. -->
<script lang="ts">
  import type { Game } from '../../games/catalog';
  import { t } from '../../language';
  import { getDeviceSeats } from '../../net/device.svelte';
  import type { Session } from '../../net/session.svelte';
  import type { TableInfo, You } from '../../protocol';
  import Icon from '../../ui/art/Icon.svelte';
  import LanguagePicker from '../../ui/LanguagePicker.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import ReactionSheet from '../reactions/ReactionSheet.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import CallSetting from './CallSetting.svelte';
  import Hints from './Hints.svelte';
  import LeaveSheet from './LeaveSheet.svelte';
  import { isCostly } from './leaving';
  import OtherScreens from './OtherScreens.svelte';
  import PrivateLink from './PrivateLink.svelte';
  import Speed from './Speed.svelte';
  import Timing from './Timing.svelte';
  import TvSheet from './TvSheet.svelte';

  interface Props {
    game: Game;
    session: Session;
    table: TableInfo;
    you: You;
    onleave: () => void;
    onclose: () => void;
  }

  let { game, session, table, you, onleave, onclose }: Props = $props();

  const { device } = getDeviceSeats();
  const { host } = $derived(you);
  const seated = $derived(you.seat !== null);
  let page = $state<'react' | 'rules' | 'tv' | 'link' | 'leave' | null>(null);
</script>

{#if page === 'react'}
  <ReactionSheet {session} {onclose} />
{:else if page === 'rules'}
  <RulesSheet {game} rules={table.rules} {onclose} />
{:else if page === 'tv'}
  <TvSheet code={table.code} {onclose} />
{:else if page === 'link'}
  <PrivateLink {session} {onclose} />
{:else if page === 'leave'}
  <LeaveSheet {onleave} {onclose} />
{:else}
  <Sheet title={t('more')} wide {onclose}>
    <div class="part column">
      <div class="row">
        <!-- Everyone else has these two in the lobby itself. -->
        {#if host}
          <button class="button" onclick={() => (page = 'rules')}>
            <Icon name="rules" />
            {t('lobby-how-to-play')}
          </button>
          {#if seated}
            <button class="button" onclick={() => (page = 'react')}>
              <Icon name="smile" />
              {t('lobby-react')}
            </button>
          {/if}
        {/if}
        <OtherScreens code={table.code} {seated} onopen={(chosen) => (page = chosen)} />
        <LanguagePicker full />
        <button class="button" onclick={() => (isCostly(device) ? (page = 'leave') : onleave())}>
          <Icon name="close" />
          {t('lobby-leave')}
        </button>
      </div>
    </div>
    <div class="part column">
      <Timing {session} {table} {host} />
      <Speed {session} {table} {host} />
      <Hints {session} {table} {host} />
      <CallSetting {session} />
    </div>
  </Sheet>
{/if}

<style>
  .part {
    gap: 0.875rem;
  }
</style>
