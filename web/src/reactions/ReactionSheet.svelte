<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import ReactionPicker from './ReactionPicker.svelte';

  let { session, onclose }: { session: Session; onclose: () => void } = $props();
</script>

<Sheet title="Tell the table" {onclose}><ReactionPicker {session} onsent={onclose} /></Sheet>
