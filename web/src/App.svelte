<script lang="ts">
  import CodePage from './home/CodePage.svelte';
  import Home from './home/Home.svelte';
  import { t } from './language';
  import DeadEnd from './loading/DeadEnd.svelte';
  import Lazy from './loading/Lazy.svelte';
  import Starting from './loading/Starting.svelte';
  import Waiting from './loading/Waiting.svelte';
  import { api } from './net/api';
  import { Query } from './net/query.svelte';
  import { page, pageKey } from './route.svelte';
  import Notice from './ui/Notice.svelte';

  const [name, detail] = $derived(page());
  const games = new Query(() => api.catalog());

  // The first paint does without it. Most taps lead there, and the line may be down by then.
  const tablePage = () => import('./join/TablePage.svelte');
  const fetchEarly = () => tablePage().catch(() => {});
  addEventListener('pointerdown', fetchEarly, { once: true });
  setTimeout(fetchEarly, page()[0] === 't' ? 0 : 1500);
</script>

{#key pageKey()}
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#if games.refusal}
      <DeadEnd reason={games.refusal} />
    {:else if !games.reply}
      <Waiting reason={games.delay} />
    {:else}
      {const catalog = $derived(games.reply)}
      {#if name === 'learn'}
        <Lazy from={import('./lesson/Lesson.svelte')}>
          {#snippet children(Lesson)}<Lesson {catalog} name={detail} />{/snippet}
        </Lazy>
      {:else if name === 'pad'}
        <Lazy from={import('./pad/Pad.svelte')}>
          {#snippet children(Pad)}<Pad {catalog} />{/snippet}
        </Lazy>
      {:else if name === 'daily'}
        <Lazy from={import('./daily/Daily.svelte')}>
          {#snippet children(Daily)}<Daily {catalog} />{/snippet}
        </Lazy>
      {:else if name === 'history'}
        <Lazy from={import('./history/HistoryPage.svelte')}>
          {#snippet children(HistoryPage)}<HistoryPage {catalog} />{/snippet}
        </Lazy>
      {:else if name === 'review'}
        <Lazy from={import('./review/Review.svelte')}>
          {#snippet children(Review)}<Review {catalog} code={detail} />{/snippet}
        </Lazy>
      {:else if (name === 't' || name === 'tv') && !detail}
        <CodePage tv={name === 'tv'} />
      {:else if name === 'tv'}
        <Lazy from={import('./tv/Tv.svelte')}>
          {#snippet children(Tv)}<Tv {catalog} code={detail} />{/snippet}
        </Lazy>
      {:else if name === 't'}
        <Lazy from={tablePage()}>
          {#snippet children(TablePage)}<TablePage {catalog} code={detail} />{/snippet}
        </Lazy>
      {:else}
        <Home {catalog} />
      {/if}
    {/if}

    {#snippet failed()}
      <DeadEnd title={t('app-broken-title')} reason={t('app-broken')} />
    {/snippet}
  </svelte:boundary>
{/key}

<Starting />
<Notice />
