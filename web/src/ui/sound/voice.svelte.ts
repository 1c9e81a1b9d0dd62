/** Reading aloud, by the device's own speech. */
import { onGesture } from '../gestures';
import { language, withoutMarks } from '../../language';
import { settings } from '../../device/settings.svelte';
import { chooseVoice } from './voices';

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
/** A little slower than usual, for a child. */
const RATE = 0.9;

let voices = $state.raw(speech?.getVoices() ?? []);
speech?.addEventListener('voiceschanged', () => (voices = speech.getVoices()));

/** iOS says nothing until a page has spoken inside a tap. */
let allowed = false;
/** The last line that was asked for, for as long as it is up to date. */
let latest = '';

export const findVoice = () => chooseVoice(voices, language().code, navigator.languages);

const readingVoice = () => settings.speech === 'on' && !document.hidden && findVoice();

export function hush(): void {
  latest = '';
  speech?.cancel();
}

function utter(text: string, voice: SpeechSynthesisVoice): void {
  latest = text;
  const words = new SpeechSynthesisUtterance(withoutMarks(text));
  const onstart = () => (allowed = true);
  speech?.speak(Object.assign(words, { voice, lang: voice.lang, rate: RATE, onstart }));
}

/** It waits for whatever is still being said. */
export function speakNext(text: string): void {
  const voice = readingVoice();
  if (voice && text) utter(text, voice);
}

/** Whatever was still being said is out of date, so it is cut short. */
export function speak(text: string): void {
  if (text) hush();
  speakNext(text);
}

/** The first tap says the line that was refused. With none, an empty line allows those to come. */
export function wakeSpeechOnGestures(): void {
  onGesture(() => {
    const voice = !allowed && readingVoice();
    if (!voice) return;
    allowed = true;
    speech?.cancel();
    utter(latest, voice);
  });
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
