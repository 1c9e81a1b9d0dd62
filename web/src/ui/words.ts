/** A name from the server as a label: "any-time" becomes "Any time". */
export function labelOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
