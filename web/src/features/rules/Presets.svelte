<!-- @component The named sets of house rules. None is chosen while the rules match none. -->
<script lang="ts">
  import type { Game } from '../../games/catalog';
  import { t } from '../../language';
  import Choice from '../../ui/Choice.svelte';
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
  const named = (name: string) => presets.find((preset) => preset.name === name)!;
</script>

<Choice
  label={t('rules-preset')}
  options={presets.map(({ name }) => name)}
  value={presetWith(game, seats, rules)?.name}
  wordOf={(name) => named(name).label}
  {disabled}
  onchange={(name) => onchange(named(name).rules)}
/>
