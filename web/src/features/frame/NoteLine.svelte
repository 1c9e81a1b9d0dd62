<script lang="ts">
  import { nameOf } from '../../language';
  import type { Note } from '../../protocol';

  let { note }: { note: Note } = $props();
</script>

<p><b>{nameOf(note.name)}</b> <q><bdi>{note.text}</bdi></q></p>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
