<!-- @component Whether a race is run live or paced. -->
<script lang="ts">
  import { t } from '../../language';
  import Setting from './Setting.svelte';

  interface Props {
    /** The race's. */
    title: string;
    paced: boolean;
    disabled?: boolean;
    onchange: (paced: boolean) => void;
  }

  let { title, paced, disabled, onchange }: Props = $props();
</script>

<Setting
  label={t('lobby-pace', { game: title })}
  help={paced ? t('lobby-paced-help') : t('lobby-live-help')}
  options={['live', 'paced']}
  value={paced ? 'paced' : 'live'}
  {disabled}
  wordOf={(pace) => t('lobby-pace-kind', { pace })}
  onchange={(pace) => onchange(pace === 'paced')}
/>
