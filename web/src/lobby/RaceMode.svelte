<!-- @component Whether a race is run live or paced. -->
<script lang="ts">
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
  label="{title}’s pace"
  help={paced
    ? 'Everyone has time to choose, and who goes first rotates.'
    : 'The quickest tap wins. Paced suits screen readers and slower hands.'}
  options={['live', 'paced']}
  value={paced ? 'paced' : 'live'}
  {disabled}
  onchange={(pace) => onchange(pace === 'paced')}
/>
