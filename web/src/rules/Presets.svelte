<!-- @component A game's ready-made sets of house rules. None is chosen while the rules match none. -->
<script lang="ts">
  import type { Game } from '../games/catalog';
  import Choice from '../ui/Choice.svelte';
  import { agree, type Rules } from './house';

  interface Props {
    game: Game;
    rules: Rules;
    disabled: boolean;
    onchange: (rules: Rules) => void;
  }

  let { game, rules, disabled, onchange }: Props = $props();

  const presets = $derived([{ name: 'Standard', rules: {} }, ...game.presets]);
</script>

<Choice
  label="Preset"
  options={presets.map((preset) => preset.name)}
  value={presets.find((preset) => agree(game.house_rules, preset.rules, rules))?.name}
  {disabled}
  onchange={(name) => onchange(presets.find((preset) => preset.name === name)!.rules)}
/>
