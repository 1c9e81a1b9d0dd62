<!-- @component One member, and as much as the reader may change about them. -->
<script lang="ts">
  import ProfileForm from '../../features/lobby/ProfileForm.svelte';
  import { t } from '../../language';
  import type { FamilyPage, MemberChanges, MemberInfo } from '../../protocol';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { notify } from '../../ui/notify.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { mayChange } from './members';
  import TextForm from './TextForm.svelte';
  import type { Visit } from './visit.svelte';

  interface Props {
    visit: Visit;
    page: FamilyPage;
    member: MemberInfo;
    onclose: () => void;
  }

  let { visit, page, member, onclose }: Props = $props();

  const COMMA = /[,،，、]/;

  const { id, name, keeper } = $derived(member);
  const standing = $derived(page.standings.find((it) => it.member === id));
  let asking = $state<'remove' | 'keeper' | null>(null);

  async function change(asked: MemberChanges) {
    const refusal = await visit.ask((api, pass) =>
      api.changeMember({ ...pass, member: id, asked }),
    );
    if (!refusal) onclose();
    return refusal;
  }

  const setAliases = ([typed]: string[]) =>
    change({ aliases: typed.split(COMMA).flatMap((it) => it.trim() || []) });
</script>

<Sheet title={name} {onclose}>
  <div class="beside">
    <Avatar avatar={member.avatar} />
    <div>
      <p class="display">
        {t('history-wins-in-games', { wins: standing?.wins ?? 0, played: standing?.played ?? 0 })}
      </p>
      {#if keeper}<p class="soft">{t('family-keeper-help')}</p>{/if}
    </div>
  </div>
  {#if mayChange(page, member)}
    <details class="fold">
      <summary>{t('family-name-and-picture')}</summary>
      <ProfileForm
        theirs={id !== page.you}
        action={t('save')}
        start={member}
        submit={(name, avatar) => change({ name, avatar })}
      />
    </details>
    <details class="fold">
      <summary>{t('family-aliases')}</summary>
      <TextForm
        fields={[
          { label: t('family-aliases-help'), value: member.aliases.join(', '), longest: 440 },
        ]}
        action={t('save')}
        submit={setAliases}
      />
    </details>
  {/if}
  {#if page.keeper && member.phone}
    <button class="button" onclick={() => (asking = 'keeper')}>
      {t(keeper ? 'family-unmake-keeper' : 'family-make-keeper')}
    </button>
  {/if}
  {#if page.keeper && id !== page.you}
    <button class="button" onclick={() => (asking = 'remove')}>
      {t('family-remove', { name })}
    </button>
  {/if}
</Sheet>

{#if asking === 'keeper'}
  <Confirm
    title={name}
    warning={t('family-keeper-help')}
    yes={t(keeper ? 'family-unmake-keeper' : 'family-make-keeper')}
    no={t('back')}
    onyes={() => change({ keeper: !keeper }).then((refusal) => refusal && notify(refusal))}
    onclose={() => (asking = null)}
  />
{:else if asking === 'remove'}
  <Confirm
    title={t('family-remove', { name })}
    warning={t('family-remove-warning')}
    yes={t('family-remove', { name })}
    no={t('back')}
    onyes={() => visit.tell((api, pass) => api.removeMember({ ...pass, member: id }))}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  .beside {
    --avatar-size: 4rem;
    gap: 0.75rem;
  }
</style>
