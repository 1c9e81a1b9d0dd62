<!-- @component The preset in the link that opened the page. Nothing is kept until it is wanted. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { address } from '../../address/links';
  import type { Game } from '../../games/catalog';
  import { sentences, t } from '../../language';
  import { api, sentenceOf } from '../../net/api';
  import { keepLast, keepPreset, lastOf } from '../../features/rules/saved';
  import { presetIn } from '../../features/rules/link';
  import { freeName } from '../../features/rules/presets';
  import RuleList from '../../features/rules/RuleList.svelte';
  import { notify } from '../../ui/notify.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  interface Props {
    games: Game[];
    /** As the link spells it. */
    gameName: string;
    onclose: () => void;
  }

  let { games, gameName, onclose }: Props = $props();

  async function read() {
    const game = games.find(({ name }) => name === gameName.toLowerCase());
    if (!game) throw new Error(t('home-no-such-game', { game: gameName }));
    const sent = presetIn(address().search, game.house_rules);
    const last = await api.checkRules({
      game: game.name,
      asked: { seats: lastOf(game).seats, rules: sent.rules },
    });
    return { game, name: freeName(game, sent.name, last.rules), last };
  }

  function keep({ game, name, last }: Awaited<ReturnType<typeof read>>) {
    keepLast(game.name, last);
    notify(
      keepPreset(game.name, { name, rules: last.rules })
        ? t('home-offer-kept', { game: game.title, preset: name })
        : t('rules-cannot-save'),
    );
    onclose();
  }

  const reading = read();
</script>

<Sheet title={t('home-offer')} {onclose}>
  {#await reading}
    <p class="soft" role="status">{t('home-offer-reading')}</p>
  {:then offer}
    <h3>{t('rules-preset-of-game', { game: offer.game.title, preset: offer.name })}</h3>
    <RuleList game={offer.game} rules={offer.last.rules} />
    <button class="button primary" onclick={() => keep(offer)}>
      <Icon name="star" />
      {t('home-offer-keep')}
    </button>
  {:catch error}
    <p class="problem" role="alert">{sentences(t('home-offer-unusable'), sentenceOf(error))}</p>
  {/await}
</Sheet>

<style>
  h3 {
    overflow-wrap: anywhere;
  }
</style>
