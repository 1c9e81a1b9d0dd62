<!-- @component The bar above the table: the step's sentence, the progress, and the ways out. -->
<script lang="ts">
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { href } from '../../address/links';
  import { sentences, t } from '../../language';
  import type { LessonStep } from '../../protocol';
  import { speakChanges } from '../../ui/sound/voice.svelte';
  import type { Course } from './course.svelte';

  interface Props {
    title: string;
    course: Course;
    step: LessonStep;
    onagain: () => void;
    nextButton?: HTMLElement;
  }

  let { title, course, step, onagain, nextButton = $bindable() }: Props = $props();

  const { done, steps, watching, answer, now } = $derived(course);

  speakChanges(() => (watching ? '' : sentences(answer?.text, step.say)));
</script>

<header>
  <a href={href('/')} aria-label={t('home')}><Icon name="home" /></a>
  <div class="progress">
    <h1>{title}</h1>
    <div
      class="mirrored"
      role="progressbar"
      aria-label={t('lesson-progress')}
      aria-valuenow={done}
      aria-valuemax={steps.length}
      aria-valuetext={t('lesson-step', { step: done + 1, count: steps.length })}
      style:--share="{(100 * (done + 1)) / (steps.length + 1)}%"
    ></div>
  </div>
  <button class="again" aria-label={t('lesson-again')} onclick={onagain}>
    <Icon name="again" />
  </button>
  <button class="skip display" onclick={() => course.skip()}>{t('lesson-skip')}</button>

  <section class={['beside', { answer }]} aria-label={t('lesson-coach')}>
    {#if step.tap}<Avatar avatar={8} />{/if}
    <p aria-live="polite" aria-atomic="true">
      {#if watching}
        <span class="news">{now.news.at(0)?.text}</span>
      {:else}
        {#key answer}
          {#if answer}<b>{answer.text}</b>{/if}
        {/key}
        {step.say}
      {/if}
    </p>
    {#if !step.tap}
      <button bind:this={nextButton} class="button go" onclick={() => course.advance()}>
        {t('next')}
      </button>
    {/if}
  </section>
</header>

<style>
  header {
    --focus: var(--cream);
    display: grid;
    grid-template: 'home progress again skip' auto 'coach coach coach coach' auto / auto 1fr auto auto;
    align-items: center;
    position: sticky;
    top: 0;
    z-index: 10;
    background: var(--midnight);
    color: var(--cream);
    container: coach / inline-size;
  }

  a,
  .again,
  .skip {
    display: grid;
    place-items: center;
    min-width: 44px;
    height: 44px;
    border-radius: var(--radius);
    font-size: 1.125rem;
    outline-offset: -0.25rem;
  }

  .again {
    grid-area: again;
  }

  .skip {
    grid-area: skip;
    padding-inline: 0.5rem 0.75rem;
    font-size: min(1.125rem, 6cqi);
    white-space: nowrap;
  }

  .progress {
    display: grid;
    grid-area: progress;
    gap: 0.25rem;
    padding-inline-end: 0.5rem;
  }

  h1 {
    font-size: min(0.9375rem, 6cqi);
  }

  [role='progressbar'] {
    height: 0.5rem;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--colour) var(--share), #3f4b8c 0);
  }

  /* Tall enough for an answer too, so that the cards never move under a finger. */
  section {
    --avatar-size: 36px;
    --focus: var(--ink);
    grid-area: coach;
    gap: 0.5rem;
    min-height: 3.5em;
    padding: 0.125rem 0.625rem;
    border-bottom: 0.1875rem solid var(--colour);
    background: var(--cream);
    color: var(--ink);
    font-weight: 700;
    line-height: 1.2;
  }

  p {
    flex: 1;
  }

  .answer p {
    font-size: 0.875em;
    line-height: 1.15;
  }

  b {
    display: block;
    color: #a5330a;
  }

  .news {
    font-weight: 400;
  }

  /* With large text the sentence needs the whole width, or it would leave no room for the table. */
  @container coach (width < 19rem) {
    section {
      display: grid;
      padding-block: 0.25rem;
      font-size: 0.875rem;
    }

    section > :global(svg) {
      display: none;
    }
  }

  @media (min-width: 40rem) {
    header {
      grid-template: 'home progress coach again skip' auto / auto auto minmax(0, 1fr) auto auto;
    }

    section {
      justify-self: center;
      width: min(100%, 52rem);
      min-height: 3em;
      margin: 0.125rem 0;
      border-radius: var(--radius);
    }
  }

  @media (min-width: 60rem) and (min-height: 36rem) {
    h1 {
      font-size: 1.25rem;
    }

    section {
      --avatar-size: 52px;
      margin-block: 0.5rem;
      font-size: 1.375rem;
    }
  }
</style>
