<!-- @component A family's page, as its members see it. -->
<script lang="ts">
  import CallLink from '../../features/lobby/CallLink.svelte';
  import Offer from '../../features/notifications/Offer.svelte';
  import { t } from '../../language';
  import type { Catalog, FamilyPage, MemberInfo } from '../../protocol';
  import Icon from '../../ui/art/Icon.svelte';
  import Skyline from '../../ui/art/Skyline.svelte';
  import Page from '../../ui/Page.svelte';
  import { lookAtTables } from '../home/visited.svelte';
  import AddSheet from './AddSheet.svelte';
  import Faces from './Faces.svelte';
  import Invite from './Invite.svelte';
  import { memberOf } from './members';
  import MemberSheet from './MemberSheet.svelte';
  import Notices from './Notices.svelte';
  import PastGames from './PastGames.svelte';
  import Scores from './Scores.svelte';
  import SettingsSheet from './SettingsSheet.svelte';
  import Start from './Start.svelte';
  import Tables from './Tables.svelte';
  import type { Visit } from './visit.svelte';

  let { catalog, visit, page }: { catalog: Catalog; visit: Visit; page: FamilyPage } = $props();

  let sheet = $state<'add' | 'settings' | null>(null);
  let chosen = $state<string | null>(null);
  const member = $derived(memberOf(page, chosen));
  const close = () => (sheet = chosen = null);

  // A game that was left at its very end has yet to be copied, and so to reach the family.
  lookAtTables();

  function noteOf({ here, phone }: MemberInfo) {
    if (here) return { note: t('family-here'), lit: true };
    return phone ? null : { note: t('family-no-phone') };
  }
</script>

<Skyline />
<Page title={page.name} colour="var(--teal)">
  {#snippet actions()}
    <button aria-label={t('family-settings')} onclick={() => (sheet = 'settings')}>
      <Icon name="gear" />
    </button>
  {/snippet}
  <div class="halves column">
    <div class="column">
      <Notices {visit} {page} />
      <Faces
        label={t('family-members')}
        members={page.members}
        {noteOf}
        onchoose={({ id }) => (chosen = id)}
      >
        <button class="display" onclick={() => (sheet = 'add')}>
          <span class="add"><Icon name="plus" /></span>
          {t('family-add')}
        </button>
      </Faces>
      {#if page.members.length === 1 && !sheet}<Invite {visit} />{/if}
      <Tables {catalog} {visit} {page} />
      <Start {catalog} {page} />
      {#if page.members.some(({ id, phone }) => phone && id !== page.you)}<Offer />{/if}
      <CallLink call={page.call} />
    </div>
    <div class="column">
      <Scores {catalog} {page} />
      {#if page.total}<PastGames {catalog} {visit} {page} />{/if}
    </div>
  </div>
</Page>

{#if sheet === 'add'}
  <AddSheet {visit} {page} onclose={close} />
{:else if sheet === 'settings'}
  <SettingsSheet {catalog} {visit} {page} onclose={close} />
{:else if member}
  <MemberSheet {visit} {page} {member} onclose={close} />
{/if}

<style>
  .column {
    gap: 0.875rem;
    align-content: start;
  }

  .add {
    display: grid;
    place-content: center;
    width: var(--avatar-size);
    height: var(--avatar-size);
    border: 0.125rem dashed var(--line);
    border-radius: 50%;
  }

  @media (min-width: 48rem) {
    .halves {
      grid-template-columns: repeat(2, minmax(0, 30rem));
      gap: 1.5rem;
      justify-content: center;
    }
  }
</style>
