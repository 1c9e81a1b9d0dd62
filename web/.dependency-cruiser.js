/**
 * The client's layers, lowest first. A folder of src/ may import only from the layers before its
 * own, so folders cannot form a cycle. `npm run lint` checks it.
 */
const LAYERS = [
  ['(?!App\\.svelte|main\\.ts)[^/]+$|^src/language/', 'styles/'], // with the loose files
  ['art/'],
  ['ui/', 'sound/'],
  ['net/', 'offline/', 'settings/'],
  ['archive/', 'table/', 'loading/'],
  ['games/[^/]+/'], // each game
  ['games/[^/]+$'], // finding a game by its name
  ['access/', 'daily/', 'fairness/', 'reactions/', 'results/', 'rules/'],
  ['hint/', 'lobby/', 'soundtrack/'],
  ['frame/', 'home/'],
  ['sharing/'],
  ['join/'],
  ['lesson/', 'pad/', 'review/', 'tv/'],
  ['history/'],
  ['App\\.svelte'],
  ['main\\.ts'],
];

const inSrc = (paths) => paths.map((path) => `^src/${path}`);
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.flatMap((layer, level) =>
      layer.map((part) =>
        rule(
          'imports-only-from-lower-layers',
          { path: inSrc([part]) },
          { path: '^src/', pathNot: inSrc([part, ...LAYERS.slice(0, level).flat()]) },
        ),
      ),
    ),
    rule('folder-has-no-layer', { path: '^src/', pathNot: inSrc(LAYERS.flat()) }, {}),
    rule(
      'games-are-found-by-name',
      { path: '^src/', pathNot: '^src/games/[^/]+/' },
      { path: '^src/games/[^/]+/' },
    ),
    rule(
      'no-game-imports-another',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/[^/]+/', pathNot: '^src/games/$1/' },
    ),
    rule('no-cycles', {}, { circular: true }),
    rule('import-not-found', {}, { couldNotResolve: true, path: '^\\.' }),
  ],
  options: {
    exclude: ['node_modules', '\\.test\\.ts$', '\\.d\\.ts$'],
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
