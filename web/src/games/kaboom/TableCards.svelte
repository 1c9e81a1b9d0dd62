<!-- @component A seat's face-up cards, lying on its face-down ones. Sized by `--card-width`. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import { cardName, faceOf } from '../../ui/art/faces';
  import Icon from '../../ui/art/Icon.svelte';
  import { listOf, t } from '../../language';
  import type { KaboomView } from '../../protocol';
  import { markOf } from './cards';
  import { look } from './look';

  let { view, seat }: { view: KaboomView; seat: number } = $props();

  const up = $derived(view.face_up[seat]);
  const down = $derived(view.face_down[seat]);
  const spoken = $derived(
    t('kaboom-table-cards', {
      up: up.length,
      list: listOf(up.map((card) => cardName(card))),
      down: down.length,
    }),
  );
</script>

<div class="slots as-dealt" role="img" aria-label={spoken} data-place="table-{seat}">
  {#each [1, 2, 3] as slot (slot)}
    {const card = $derived(up.at(slot - 1))}
    <div class="slot">
      {#if down.includes(slot)}<span class="down"><Card {look} card={null} /></span>{/if}
      {#if card}
        <span><Card {look} {card} mark={markOf(card, view.powers)} /></span>
        {const { colour, icon } = $derived(faceOf(card, look.specials))}
        <span class="plain display" style:background={colour}>
          {#if icon}<Icon name={icon} />{:else}{card}{/if}
        </span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .slots {
    display: flex;
    gap: calc(var(--card-width) * 0.07);
  }

  .slot {
    position: relative;
    container-type: inline-size;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.56);
  }

  .slot::before {
    content: '';
    position: absolute;
    inset: 10% 0 0;
    border: 1px dashed var(--line-soft);
    border-radius: 12%;
  }

  span {
    --card-width: 100cqw;
    position: absolute;
  }

  .down {
    bottom: 0;
  }

  .plain {
    display: none;
  }

  /* Too small for the art to be read: only the rank. */
  @container (width < 34px) {
    .plain {
      display: grid;
      place-content: center;
      width: 100cqw;
      height: 140cqw;
      border: 1px solid var(--ink);
      border-radius: 12cqw;
      color: var(--ink);
      font-size: 82cqw;
      letter-spacing: -0.04em;
    }
  }
</style>
