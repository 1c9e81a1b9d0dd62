/** Every sound. The notes share C major's pentatonic scale, so that any two can overlap. */
import type { Part } from './synth';

const [C4, D4, E4, G4, A4, C5, E5, G5, C6] = [262, 294, 330, 392, 440, 523, 659, 784, 1047];

/** A wooden note, like a marimba's. */
const knock = (pitch: number, at = 0, length = 0.4): Part[] => [
  { wave: 'triangle', pitch, at, length, volume: 0.35 },
];

/** A ringing note. Only the call to take your turn has this voice. */
const bell = (pitch: number, at: number): Part[] => [
  { wave: 'sine', pitch, at, length: 1.2, volume: 0.4 },
  { wave: 'sine', pitch: pitch * 2, at, length: 0.5, volume: 0.08 },
];

const tune = (pitches: number[], at: number, step: number): Part[] =>
  pitches.flatMap((pitch, index) => knock(pitch, at + index * step));

const chord = (pitches: number[], at: number): Part[] =>
  pitches.map((pitch) => ({ wave: 'triangle', pitch, at, length: 1.4, volume: 0.2 }));

/** Cards sliding over one another. */
const riffle = (cards: number, step: number): Part[] =>
  Array.from({ length: cards }, (_, index) => ({
    wave: 'noise',
    pitch: 1700 - index * 70,
    at: index * step,
    length: 0.09,
    volume: 0.4,
  }));

// A phone's speaker cannot play the thump, so the noise has to carry the blast.
const explosion: Part[] = [
  { wave: 'sine', pitch: 160, to: 36, length: 0.8, volume: 0.8 },
  { wave: 'noise', pitch: 1100, to: 70, length: 1.3, volume: 1 },
];

export const SOUNDS = {
  card: [...riffle(1, 0), { wave: 'sine', pitch: 260, to: 130, length: 0.1, volume: 0.35 }],
  draw: [{ wave: 'noise', pitch: 700, to: 1800, rise: 0.05, length: 0.22, volume: 0.3 }],
  deal: riffle(8, 0.055),
  pickup: [...riffle(6, 0.045), ...tune([G4, E4, C4], 0.05, 0.12)],
  block: [...knock(D4, 0, 0.2), ...knock(D4, 0.11, 0.2)],
  tick: knock(G4, 0, 0.25),
  go: chord([C5, E5, G5], 0).map((part) => ({ ...part, length: 0.6 })),
  blast: [...explosion, ...tune([C5, E5, G5], 0.25, 0.08)],
  clear: [...explosion, ...tune([G4, C5, E5, G5, C6], 0.18, 0.06)],
  launch: [
    { wave: 'noise', pitch: 120, to: 1500, rise: 0.5, length: 2, volume: 0.9 },
    { wave: 'triangle', pitch: C4 / 2, to: C6, rise: 0.4, length: 1.8, volume: 0.25 },
  ],
  fizzle: [
    { wave: 'noise', pitch: 1200, to: 200, rise: 0.05, length: 0.8, volume: 0.35 },
    { wave: 'triangle', pitch: A4, to: A4 / 3, length: 0.9, volume: 0.3 },
  ],
  late: [{ wave: 'sine', pitch: A4, to: D4, length: 0.25, volume: 0.35 }],
  out: tune([E4, G4, C5], 0, 0.09),
  win: [...tune([G4, C5, E5, G5, E5], 0, 0.13), ...chord([C5, E5, G5, C6], 0.7)],
  end: [...tune([E4, D4], 0, 0.18), ...chord([C4, E4, G4], 0.36)],
  turn: [...bell(E5, 0), ...bell(A4 * 2, 0.14)],
} satisfies Record<string, Part[]>;

export type SoundName = keyof typeof SOUNDS;
