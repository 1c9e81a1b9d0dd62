<!-- @component Asks for a second tap before a step that cannot be undone. -->
<script lang="ts">
  import Sheet from './Sheet.svelte';
  import { singleTaps } from './tapping';

  interface Props {
    title: string;
    warning: string;
    yes: string;
    no: string;
    onyes: () => void;
    /** Called after either answer. */
    onclose: () => void;
  }

  let { title, warning, yes, no, onyes, onclose }: Props = $props();

  function agree() {
    onyes();
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  <p role="alert">{warning}</p>
  <button class="button primary" onclick={agree} {@attach singleTaps}>{yes}</button>
  <button class="button" onclick={onclose}>{no}</button>
</Sheet>
