<!-- @component The named sets of house rules. None is chosen while the rules match none. -->
<script lang="ts">
  import type { Game } from '../games/catalog';
  import Choice from '../ui/Choice.svelte';
  import type { Rules } from './house';
  import { presetsOf, presetWith } from './presets';

  interface Props {
    game: Game;
    seats: number;
    rules: Rules;
    disabled?: boolean;
    onchange: (rules: Rules) => void;
  }

  let { game, seats, rules, disabled, onchange }: Props = $props();

  const presets = $derived(presetsOf(game, seats));
</script>

<Choice
  label="Preset"
  options={presets.map(({ name }) => name)}
  value={presetWith(game, seats, rules)?.name}
  wordOf={(name) => name}
  {disabled}
  onchange={(name) => onchange(presets.find((preset) => preset.name === name)!.rules)}
/>
