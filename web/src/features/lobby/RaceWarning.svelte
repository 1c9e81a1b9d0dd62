<!-- @component Asks before a race is dealt to more people than can share a device. -->
<script lang="ts">
  import { t } from '../../language';
  import type { TableInfo } from '../../protocol';
  import Confirm from '../../ui/Confirm.svelte';
  import { crowded } from './racers';

  interface Props {
    title: string;
    table: TableInfo;
    onyes: () => void;
    onclose: () => void;
  }

  let { title, table, onyes, onclose }: Props = $props();
</script>

<Confirm
  title={t('lobby-crowded')}
  warning={t('lobby-crowded-warning', { names: crowded(table), game: title })}
  yes={t('lobby-start-anyway')}
  no={t('lobby-not-yet')}
  {onyes}
  {onclose}
/>
