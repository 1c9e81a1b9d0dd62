/** One game's module, out of those that `import.meta.glob` found at `./NAME/FILE`. */
export function find<Module>(found: Record<string, Module>, game: string, file: string): Module {
  const module = found[`./${game}/${file}`];
  if (!module) throw new Error(`The game "${game}" is missing web/src/games/${game}/${file}.`);
  return module;
}
