/** Reading aloud, by the device's own speech. */
import { language, withoutMarks } from '../language';
import { settings } from '../settings.svelte';

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
/** A little slower than usual, for a child. */
const RATE = 0.9;

let voices = $state.raw(speech?.getVoices() ?? []);
speech?.addEventListener('voiceschanged', () => (voices = speech.getVoices()));

const languageOf = (tag: string) => tag.split(/[-_]/)[0].toLowerCase();

/** One for the page's language. A voice that is not on the device would send the words away. */
export function findVoice(): SpeechSynthesisVoice | undefined {
  const wanted = languageOf(language().code);
  const able = voices.filter((voice) => voice.localService && languageOf(voice.lang) === wanted);
  const among = (tags: readonly string[]) =>
    able.find((voice) => tags.includes(voice.lang.replace('_', '-')));
  // Otherwise the first for Chinese might speak Cantonese.
  const usual = `${wanted}-${new Intl.Locale(language().code).maximize().region}`;
  return able.find((it) => it.default) ?? among(navigator.languages) ?? among([usual]) ?? able[0];
}

export const hush = () => speech?.cancel();

/** Whatever was still being said is out of date, so it is cut short. */
export function speak(text: string): void {
  const voice = settings.speech === 'on' && !document.hidden && findVoice();
  if (!voice || !text) return;
  hush();
  const words = new SpeechSynthesisUtterance(withoutMarks(text));
  speech?.speak(Object.assign(words, { voice, lang: voice.lang, rate: RATE }));
}

/** Speak a component's line each time that it changes, and stop when the component goes. */
export function speakChanges(line: () => string, occasion: () => unknown = () => 0): void {
  const text = $derived(line());
  const when = $derived(occasion());
  $effect(() => {
    void when;
    speak(text);
  });
  $effect(() => hush);
}
