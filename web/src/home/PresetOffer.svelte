<!-- @component The preset in the link that opened the page. Nothing is kept until it is wanted. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { address } from '../base';
  import type { Game } from '../games/catalog';
  import { api, sentenceOf } from '../net/api';
  import { agree } from '../rules/house';
  import { isSameName, keepLast, keepPreset, lastOf, ownPresets } from '../rules/kept.svelte';
  import { presetIn } from '../rules/link';
  import { isReadyMade } from '../rules/presets';
  import RuleList from '../rules/RuleList.svelte';
  import { notify } from '../ui/notify.svelte';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    games: Game[];
    /** As the link spells it. */
    gameName: string;
    onclose: () => void;
  }

  let { games, gameName, onclose }: Props = $props();

  async function read() {
    const game = games.find(({ name }) => name === gameName.toLowerCase());
    if (!game) throw new Error(`Boomtable has no game called “${gameName}”.`);
    const sent = presetIn(address().search);
    const last = await api.checkRules(game.name, { seats: lastOf(game).seats, rules: sent.rules });
    // A name that already stands for other rules here gets a number, and replaces nothing.
    const isTaken = (name: string) =>
      isReadyMade(game, name) ||
      ownPresets(game.name).some(
        (own) => isSameName(own.name, name) && !agree(game.house_rules, own.rules, last.rules),
      );
    let name = sent.name;
    for (let number = 2; isTaken(name); number++) name = `${sent.name} ${number}`;
    return { game, name, last };
  }

  function keep({ game, name, last }: Awaited<ReturnType<typeof read>>) {
    keepLast(game.name, last);
    notify(
      keepPreset(game.name, { name, rules: last.rules })
        ? `${game.title} is now played by “${name}”.`
        : 'This browser cannot save, so these rules last only while the page is open.',
    );
    onclose();
  }

  const reading = read();
</script>

<Sheet title="Rules for you" {onclose}>
  {#await reading}
    <p class="soft" role="status">Reading the rules…</p>
  {:then offer}
    <h3>{offer.game.title}: {offer.name}</h3>
    <RuleList game={offer.game} rules={offer.last.rules} />
    <button class="button primary" onclick={() => keep(offer)}>
      <Icon name="star" /> Keep these rules
    </button>
  {:catch error}
    <p class="problem" role="alert">This link’s rules cannot be used. {sentenceOf(error)}</p>
  {/await}
</Sheet>

<style>
  h3 {
    overflow-wrap: anywhere;
  }
</style>
