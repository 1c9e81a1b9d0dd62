<!-- @component Asks for a name and a picture, and remembers them once `submit` accepts them. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import { CREW } from '../art/crew';
  import { recall, remember } from '../memory';
  import type { Seat } from '../protocol';

  interface Props {
    action: string;
    /** Who else is at the table, so that a newcomer starts with a picture of their own. */
    seats: Seat[];
    /** Resolves to the sentence that refuses them, or to null. */
    submit: (name: string, avatar: number) => Promise<string | null>;
  }

  let { action, seats, submit }: Props = $props();

  const taken = (avatar: number) => seats.some((s) => !s.free && !s.bot && s.avatar === avatar);
  const untaken = CREW.findIndex((_, avatar) => !taken(avatar));

  let name = $state(recall().name);
  let avatar = $state(recall().avatar ?? untaken);
  let problem = $state<string | null>(null);
  let busy = false;

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const profile = { name: name.trim(), avatar };
    problem = profile.name ? await submit(profile.name, avatar) : 'Type your name first.';
    if (!problem) remember(profile);
    busy = false;
  }
</script>

<form onsubmit={send}>
  <label class="name">
    <span class="display">Your name</span>
    <input class="field" maxlength="20" autocomplete="given-name" bind:value={name} />
  </label>
  <div role="radiogroup" aria-label="Your picture">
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
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875rem;
  }

  .name {
    display: grid;
    gap: 0.375rem;
  }

  div {
    --avatar-size: 100%;
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.5rem 0.375rem;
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
