<script lang="ts">
  import { t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import NoteBox from './NoteBox.svelte';
  import ReactionPicker from './ReactionPicker.svelte';

  let { session, onclose }: { session: Session; onclose: () => void } = $props();
</script>

<Sheet title={t('reactions-sheet')} {onclose}>
  <ReactionPicker {session} onsent={onclose} />
  <NoteBox {session} ondone={onclose} />
</Sheet>
