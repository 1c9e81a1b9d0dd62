<!-- @component One costly choice: the cards held, what was played, and what was better. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import type { Frame, Mistake, Review } from '../../protocol';
  import Cards from './Cards.svelte';
  import { spreadOf } from './spread';
  import { inWords, percent } from './words';

  interface Props {
    mistake: Mistake;
    parts: Review['parts'];
    rank: number;
    /** The position in which it was made. */
    frame: Frame;
    seat: number;
    onshow: () => void;
    onretry: () => void;
  }

  let { mistake, parts, rank, frame, seat, onshow, onretry }: Props = $props();

  const id = $props.id();
  const { view } = $derived(frame);
  const { piles, seats } = $derived(spreadOf(frame));
  const held = $derived(seats[seat].rows.filter(({ cards, unseen }) => cards.length && !unseen));
</script>

<article class="panel column" aria-labelledby={id}>
  <h3 {id}>
    <span class="rank">{rank}</span>
    {t('review-step', { step: mistake.event })}
    <span class="cost">{t('review-cost', { percent: percent(mistake.cost) })}</span>
  </h3>
  <div class="cards">
    {#each held as { label, cards }, at (at)}<Cards {view} {label} {cards} />{/each}
    <div class="piles as-dealt">
      {#each piles as { label, cards }, at (at)}
        <Cards {view} {label} cards={cards.slice(-1)} />
      {/each}
    </div>
  </div>
  <dl>
    <dt class="soft">{t('review-played')}</dt>
    <dd>{inWords(view, parts[mistake.made])}</dd>
    <dt class="soft">{t('review-better')}</dt>
    <dd class="better">{inWords(view, parts[mistake.better])}</dd>
  </dl>
  <p>{mistake.why}</p>
  <div class="row">
    <button class="button" onclick={onshow}><Icon name="eye" /> {t('review-show')}</button>
    <button class="button go" onclick={onretry}><Icon name="again" /> {t('review-retry')}</button>
  </div>
</article>

<style>
  article {
    --card-width: clamp(30px, 3vw, 38px);
    gap: 0.375rem;
    padding: 8px 10px 12px;
  }

  h3,
  .cards,
  .piles {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.5rem;
  }

  h3 {
    align-items: center;
  }

  .rank {
    display: grid;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--orange);
    color: var(--ink);
    font-size: 1rem;
  }

  .cost {
    margin-inline-start: auto;
    color: var(--text-accent);
    font: 700 0.875rem var(--font-body);
    letter-spacing: 0;
  }

  .piles {
    margin-inline-start: auto;
  }

  /* Its own start is on the left, whichever way the page reads. */
  :global([dir='rtl']) .piles {
    margin-inline: 0 auto;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.5rem;
    align-items: baseline;
  }

  .better {
    color: var(--text-good);
    font-weight: 700;
  }

  p {
    font-size: 0.9375rem;
    line-height: 1.25;
  }
</style>
