<!-- @component For someone with the invitation: join with a name, or ask for a place back. -->
<script lang="ts">
  import { loadProfile } from '../../device/profile';
  import DeadEnd from '../../features/loading/DeadEnd.svelte';
  import Waiting from '../../features/loading/Waiting.svelte';
  import ProfileForm from '../../features/lobby/ProfileForm.svelte';
  import { t } from '../../language';
  import { sentenceOf } from '../../net/api';
  import { server } from '../../net/hosts';
  import { Query } from '../../net/query.svelte';
  import type { Face } from '../../protocol';
  import { keyOf } from '../../text/names';
  import LanguagePicker from '../../ui/LanguagePicker.svelte';
  import PanelPage from '../../ui/PanelPage.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Claim from './Claim.svelte';
  import Faces from './Faces.svelte';
  import { adoptName } from './members';
  import type { Visit } from './visit.svelte';

  let { visit, invite }: { visit: Visit; invite: string } = $props();

  const door = new Query(() => server.api.familyDoor({ code: visit.code, asked: { invite } }));
  /** Those whom the reader may be. */
  let choosing = $state.raw<Face[] | null>(null);
  let claimed = $state.raw<Face | null>(null);
  let warned = false;

  async function join(name: string, avatar: number) {
    // It is more often a wiped browser than a second Ann, so ask once before making her "Ann 2".
    const namesakes = door.reply!.members.filter((it) => keyOf(it.name) === keyOf(name));
    if (namesakes.length && !warned) {
      [choosing, warned] = [namesakes, true];
      return null;
    }
    try {
      await server.api.joinFamily({ ...visit.pass, asked: { invite, name, avatar } });
    } catch (error) {
      return sentenceOf(error);
    }
    await enter({ name, avatar });
    return null;
  }

  function enter({ name, avatar }: Omit<Face, 'id'>) {
    adoptName(name, avatar);
    return visit.enter();
  }
</script>

<svelte:head>
  {#if door.reply}<title>{t('ui-page-title', { title: door.reply.name })}</title>{/if}
</svelte:head>

{#if door.refusal}
  <DeadEnd title={t('family-closed-title')} reason={door.refusal} retry={null} />
{:else if !door.reply}
  <Waiting reason={door.delay} />
{:else}
  {const { name, members } = $derived(door.reply)}
  <PanelPage>
    {#snippet corner()}<LanguagePicker />{/snippet}
    {#snippet heading()}
      <header><h1>{t('family-join-title', { family: name })}</h1></header>
    {/snippet}
    {#if claimed}
      {const member = $derived(claimed)}
      <Claim {visit} {invite} {member} ongranted={() => enter(member)} />
      <button class="button" onclick={() => (claimed = null)}>{t('back')}</button>
    {:else}
      <ProfileForm action={t('home-join')} start={loadProfile()} seats={members} submit={join} />
      <button class="button" onclick={() => (choosing = members)}>{t('family-already')}</button>
    {/if}
  </PanelPage>
{/if}

{#if choosing}
  <Sheet title={t('family-which')} onclose={() => (choosing = null)}>
    <Faces
      label={t('family-members')}
      members={choosing}
      noteOf={() => ({ note: t('family-that-is-me') })}
      onchoose={(member) => ([claimed, choosing] = [member, null])}
    />
    <p class="soft">{t('family-which-help')}</p>
    <button class="button" onclick={() => (choosing = null)}>{t('family-new-here')}</button>
  </Sheet>
{/if}

<style>
  h1 {
    overflow-wrap: anywhere;
  }
</style>
