import { onGesture } from '../gestures';
import { settings } from '../../device/settings.svelte';
import { SOUNDS, type SoundName } from './sounds';
import { synthesise } from './synth';

const VOLUME = 0.6;
/** Nothing above this many hertz gets through, so that no sound is shrill. */
const CEILING = 3200;

let audio: AudioContext | undefined;
let output: AudioNode;

function wake(): void {
  if (settings.sound === 'off') return;
  if (!audio) {
    audio = new AudioContext();
    output = new GainNode(audio, { gain: VOLUME });
    output
      .connect(new BiquadFilterNode(audio, { type: 'lowpass', frequency: CEILING }))
      .connect(new DynamicsCompressorNode(audio))
      .connect(audio.destination);
  }
  // A phone suspends it for a call, or when the screen locks.
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** A page may make no sound until it is touched, so each tap or key is a chance to start. */
export function wakeSoundOnGestures(): void {
  if ('AudioContext' in window) onGesture(wake);
}

/** Play a sound after `delay` milliseconds, unless sound is off or cannot start yet. */
export function sound(name: SoundName, delay = 0): void {
  if (settings.sound === 'off' || audio?.state !== 'running') return;
  for (const part of SOUNDS[name]) synthesise(output, part, delay / 1000);
}
