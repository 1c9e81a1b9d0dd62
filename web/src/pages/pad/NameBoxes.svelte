<!-- @component A box for each player's name. One left empty keeps its portrait's name. -->
<script lang="ts">
  import Avatar from '../../ui/art/Avatar.svelte';
  import { CREW } from '../../ui/art/crew';
  import { t } from '../../language';

  let { names = $bindable() }: { names: string[] } = $props();
</script>

<div>
  {#each { length: names.length }, seat (seat)}
    <label class="beside">
      <Avatar avatar={seat} /><span class="spoken">
        {t('pad-player-number', { number: seat + 1 })}
      </span>
      <input
        class="field"
        dir="auto"
        maxlength="20"
        autocomplete="off"
        placeholder={CREW[seat].name}
        bind:value={names[seat]}
      />
    </label>
  {/each}
</div>

<style>
  div {
    --avatar-size: 2.25rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9rem, 100%), 1fr));
    gap: 0.5rem;
  }

  label {
    gap: 0.25rem;
  }

  input {
    width: 100%;
    padding-inline: 0.5rem;
  }
</style>
