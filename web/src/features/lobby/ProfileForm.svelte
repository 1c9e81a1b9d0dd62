<!-- @component Asks for a name and a picture. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Avatar from '../../ui/art/Avatar.svelte';
  import { CREW } from '../../ui/art/crew';
  import { t } from '../../language';
  import type { SeatInfo } from '../../protocol';

  interface Props {
    /** It asks about someone other than the reader. */
    theirs?: boolean;
    action: string;
    /** What to fill in at first. */
    start?: { name: string; avatar: number | null };
    /** Who else is at the table, so that a newcomer starts with a picture of their own. */
    seats?: Partial<Pick<SeatInfo, 'avatar' | 'free' | 'bot'>>[];
    /** Resolves to the sentence that refuses them, or to null. */
    submit: (name: string, avatar: number) => Promise<string | null>;
  }

  let { theirs, action, start, seats = [], submit }: Props = $props();

  const taken = (avatar: number) => seats.some((s) => !s.free && !s.bot && s.avatar === avatar);
  const untaken = CREW.findIndex((_, avatar) => !taken(avatar));

  let name = $state(untrack(() => start?.name ?? ''));
  let avatar = $state(untrack(() => start?.avatar ?? untaken));
  let problem = $state<string | null>(null);
  let busy = false;

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem = name.trim()
      ? await submit(name.trim(), avatar)
      : t(theirs ? 'lobby-type-their-name' : 'lobby-type-your-name');
    busy = false;
  }
</script>

<form class="column" onsubmit={send}>
  <label class="name">
    <span class="display">{t(theirs ? 'lobby-their-name' : 'lobby-your-name')}</span>
    <input class="field" dir="auto" maxlength="20" autocomplete="given-name" bind:value={name} />
  </label>
  <div role="radiogroup" aria-label={t('lobby-picture')}>
    {#each CREW as portrait, index (portrait)}
      <label class={{ chosen: index === avatar }}>
        <Avatar avatar={index} />
        <input
          class="overlay"
          type="radio"
          name="avatar"
          aria-label={portrait.name}
          value={index}
          bind:group={avatar}
        />
      </label>
    {/each}
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <button class="button primary">{action}</button>
</form>

<style>
  form {
    gap: 0.875rem;
  }

  .name {
    display: grid;
    gap: 0.375rem;
  }

  div {
    --avatar-size: 100%;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 14%), 1fr));
    gap: 8px 5px;
  }

  div label {
    position: relative;
    aspect-ratio: 1;
    border-radius: 50%;
    transition: scale 160ms var(--spring);
  }

  .chosen {
    box-shadow:
      0 0 0 0.125rem var(--surface),
      0 0 0 0.3125rem var(--text);
    scale: 0.94;
  }
</style>
