<!-- @component The page at `/learn/GAME`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gamesOf } from '../../games/catalog';
  import { t } from '../../language';
  import DeadEnd from '../../features/loading/DeadEnd.svelte';
  import Waiting from '../../features/loading/Waiting.svelte';
  import { api } from '../../net/api';
  import { Query } from '../../net/query.svelte';
  import type { Catalog } from '../../protocol';
  import { keepAwake } from '../../ui/awake';
  import Classroom from './Classroom.svelte';
  import { keepPlace } from './place';

  let { catalog, name }: { catalog: Catalog; name: string } = $props();

  const game = untrack(() => gamesOf(catalog).find((each) => each.name === name));
  const lesson = game && new Query(() => api.lesson({ game: game.name }));
  let run = $state(0);
  $effect(keepAwake);

  function again() {
    keepPlace(name, 0);
    run++;
  }
</script>

{#if !game || !lesson}
  <DeadEnd title={t('lesson-unknown-title')} reason={t('lesson-unknown')} />
{:else if lesson.refusal}
  <DeadEnd reason={lesson.refusal} />
{:else if !lesson.reply}
  <Waiting reason={lesson.delay} />
{:else}
  {#key run}<Classroom {game} lesson={lesson.reply} onagain={again} />{/key}
{/if}
