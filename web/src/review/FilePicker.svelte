<!-- @component Asks for a record's file. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { href } from '../base';
  import { warmUp } from '../net/api';
  import PanelPage from '../ui/PanelPage.svelte';

  interface Props {
    busy: boolean;
    problem: string | null;
    onfile: (file: File | undefined) => void;
  }

  let { busy, problem, onfile }: Props = $props();

  $effect(warmUp);

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    onfile(input.files?.[0]);
    // The same file may be mended and chosen again.
    input.value = '';
  }
</script>

<svelte:head><title>Open a record · Boomtable</title></svelte:head>

<PanelPage>
  <h1>Open a record</h1>
  <p>Watch a saved game with every card face up, and see where it was won or lost.</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <label class="button primary">
    <input class="overlay" type="file" onchange={choose} />
    <Icon name="cards" />
    {busy ? 'Reading…' : 'Choose a file'}
  </label>
  <p class="soft">Or drop one on this page. To get one, tap Save record when a game ends.</p>
  <a class="button" href={href('/')}>Home</a>
</PanelPage>
