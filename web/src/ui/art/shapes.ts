/** Outlines as SVG path data, centred on the origin unless given a centre. */

function point(turn: number, radius: number, x = 0, y = 0): string {
  const angle = turn * 2 * Math.PI;
  return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
}

function around(count: number, corner: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => corner(index)).join(' ');
}

export function polygon(sides: number, radius: number): string {
  return `M${around(sides, (i) => point(i / sides, radius))}z`;
}

export function burst(spikes: number, outer: number, inner: number, x = 0, y = 0): string {
  return `M${around(spikes * 2, (i) => point(i / spikes / 2, i % 2 ? inner : outer, x, y))}z`;
}

export function flower(petals: number, radius: number, petal: number): string {
  const arc = (i: number) => `A${petal} ${petal} 0 0 1 ${point((i + 1.5) / petals, radius)}`;
  return `M${point(0.5 / petals, radius)}${around(petals, arc)}z`;
}

export function disc(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}
