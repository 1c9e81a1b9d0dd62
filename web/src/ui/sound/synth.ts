/** The two things that every sound is made of: a note, and a rush of filtered noise. */

export interface Part {
  /** `noise` is filtered around the pitch. */
  wave: 'sine' | 'triangle' | 'noise';
  /** In hertz. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** Like the other times, in seconds. */
  at?: number;
  rise?: number;
  length: number;
  /** From 0 to 1. */
  volume: number;
}

const SILENT = 0.0001;
let hiss: AudioBuffer | undefined;

function noiseSource(audio: BaseAudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
}

/** Schedule one part, `delay` seconds from now. */
export function synthesise(output: AudioNode, part: Part, delay: number): void {
  const { wave, pitch, to = pitch, at = 0, rise = 0.008, length, volume } = part;
  const audio = output.context;
  const start = audio.currentTime + delay + at;
  const end = start + length;

  // Every part fades in and out, since a sudden edge is heard as a click.
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + rise);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  const source = wave === 'noise' ? noiseSource(audio) : new OscillatorNode(audio, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(audio, { type: 'bandpass', Q: 0.8 }));
  const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(pitch, start);
  frequency.exponentialRampToValueAtTime(to, end);

  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}
