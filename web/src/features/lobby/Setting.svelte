<!-- @component One of a table's settings: a heading, its choices, and what the chosen one means. -->
<script lang="ts" generics="Option extends string">
  import Choice from '../../ui/Choice.svelte';

  interface Props {
    label: string;
    help?: string;
    options: readonly Option[];
    value: string;
    wordOf: (option: Option) => string;
    disabled?: boolean;
    onchange: (option: Option) => void;
  }

  let { help, ...choice }: Props = $props();
</script>

<div>
  <h3>{choice.label}</h3>
  <Choice {...choice} />
  {#if help}<p class="soft">{help}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.375rem;
  }
</style>
