<!-- @component The two ways to gain a member: the invitation, or a name for a child with no phone. -->
<script lang="ts">
  import ProfileForm from '../../features/lobby/ProfileForm.svelte';
  import { t } from '../../language';
  import type { FamilyPage } from '../../protocol';
  import Confirm from '../../ui/Confirm.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Invite from './Invite.svelte';
  import type { Visit } from './visit.svelte';

  let { visit, page, onclose }: { visit: Visit; page: FamilyPage; onclose: () => void } = $props();

  let changing = $state(false);
  let changes = $state(0);

  async function addChild(name: string, avatar: number) {
    const asked = { name, avatar };
    const refusal = await visit.ask((api, pass) => api.addMember({ ...pass, asked }));
    if (!refusal) onclose();
    return refusal;
  }

  async function changeInvite() {
    if (await visit.tell((api, pass) => api.changeInvite(pass))) changes++;
  }
</script>

<Sheet title={t('family-add')} {onclose}>
  {#key changes}<Invite {visit} />{/key}
  <details class="fold">
    <summary>{t('family-child')}</summary>
    <ProfileForm theirs action={t('family-add-child')} seats={page.members} submit={addChild} />
  </details>
  {#if page.keeper}
    <button class="button" onclick={() => (changing = true)}>{t('family-change-invite')}</button>
  {/if}
</Sheet>

{#if changing}
  <Confirm
    title={t('family-change-invite')}
    warning={t('family-change-invite-warning')}
    yes={t('family-change-invite')}
    no={t('back')}
    onyes={changeInvite}
    onclose={() => (changing = false)}
  />
{/if}
