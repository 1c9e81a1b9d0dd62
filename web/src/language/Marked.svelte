<!--
  @component A message with tags in it. Each is drawn by the snippet of its name, which gets the
  words inside. With no such snippet, it is the element of that name, and a `slot` is only spoken.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stretch } from '.';

  type Tags = Partial<Record<'b' | 'link' | 'slot' | 'kbd', Snippet<[string]>>>;

  let { message, ...given }: { message: Stretch[] } & Tags = $props();

  const tags = $derived({ slot: spoken, ...given });
</script>

{#snippet spoken(words: string)}<span class="spoken">{words}</span>{/snippet}

{#each message as { text, tag }, at (at)}
  {const draw = $derived(tags[tag as keyof Tags])}
  {#if draw}{@render draw(text)}{:else if tag === 'b' || tag === 'kbd'}<svelte:element this={tag}>
      {text}
    </svelte:element>{:else}{text}{/if}
{/each}
