<!-- @component Members side by side, each a picture over a name. -->
<script lang="ts" generics="Member extends Face">
  import type { Snippet } from 'svelte';
  import { nameOf } from '../../language';
  import type { Face } from '../../protocol';
  import Avatar from '../../ui/art/Avatar.svelte';

  interface Props {
    label: string;
    members: Member[];
    /** A word under the name. A `lit` one is also ringed. */
    noteOf?: (member: Member) => { note: string; lit?: boolean } | null;
    onchoose: (member: Member) => void;
    /** Comes after the last of them. */
    children?: Snippet;
  }

  let { label, members, noteOf, onchoose, children }: Props = $props();
</script>

<ul aria-label={label}>
  {#each members as member (member.id)}
    {const said = $derived(noteOf?.(member))}
    <li class={{ lit: said?.lit }}>
      <button onclick={() => onchoose(member)}>
        <Avatar avatar={member.avatar} />
        <span class="display">{nameOf(member.name)}</span>
        {#if said}<small>{said.note}</small>{/if}
      </button>
    </li>
  {/each}
  {#if children}<li>{@render children()}</li>{/if}
</ul>

<style>
  ul {
    --avatar-size: 3rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.125rem;
    justify-content: center;
    list-style: none;
  }

  li > :global(button) {
    display: grid;
    gap: 0.125rem;
    justify-items: center;
    min-width: 4rem;
    max-width: 7rem;
    padding: 0.25rem 0.25rem 0;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  small {
    color: var(--text-soft);
    line-height: 1;
  }

  .lit small {
    color: var(--text-good);
    font-weight: 700;
  }

  .lit :global(svg) {
    border-radius: 50%;
    box-shadow: 0 0 0 0.1875rem var(--teal);
  }
</style>
