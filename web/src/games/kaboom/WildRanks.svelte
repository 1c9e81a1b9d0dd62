<!-- @component The ranks that a wild 3 may stand for. -->
<script lang="ts">
  import { faceOf } from '../../ui/art/faces';
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';

  let { ranks, named = $bindable() }: { ranks: string[]; named: string | null } = $props();
</script>

<div class="ranks" role="group" aria-labelledby="wild-stands-for">
  <p id="wild-stands-for" class="display">{t('kaboom-wild-stands-for')}</p>
  <div
    class="as-dealt"
    style:--columns={ranks.length > 6 ? Math.ceil(ranks.length / 2) : ranks.length}
  >
    {#each ranks as rank (rank)}
      <button
        class="display"
        style:background={faceOf(rank).colour}
        data-control="as-{rank}"
        aria-label={t('kaboom-as-rank', { card: rank })}
        aria-pressed={named === rank}
        onclick={() => (named = rank)}
      >
        {rank}
        {#if named === rank}<span><Icon name="check" /></span>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .ranks {
    display: grid;
    gap: 0.375em;
    align-content: center;
  }

  .ranks div {
    display: grid;
    grid-template-columns: repeat(
      min(var(--columns), var(--most-columns, 6)),
      max(44px, min(2.75em, 13cqw))
    );
    gap: 0.375em 0.1875em;
  }

  button {
    position: relative;
    aspect-ratio: 1;
    border: 0.125rem solid var(--ink);
    border-radius: 50%;
    color: var(--ink);
    font-family: var(--font-display);
    font-size: 1.5em;
    transition: translate 140ms var(--spring);
  }

  [aria-pressed='true'] {
    box-shadow: 0 0.15em 0 0.08em var(--ink);
    translate: 0 -0.15em;
  }

  span {
    position: absolute;
    top: -0.4em;
    right: -0.3em;
    display: grid;
    padding: 0.2em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--cream);
    font-size: 0.45em;
  }

  @container table (width < 20rem) {
    .ranks div {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    button {
      font-size: 1.125em;
    }
  }

  @container table (width >= 60rem) and (height >= 32rem) and (aspect-ratio > 1.3) {
    .ranks div {
      grid-template-columns: none;
      grid-auto-columns: 2.75em;
      grid-auto-flow: column;
    }
  }
</style>
