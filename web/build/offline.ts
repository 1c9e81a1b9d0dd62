/** Builds the service worker, once the files that it must store are known. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin, type ResolvedConfig } from 'vite';
import { languageOfFile } from '../src/language/files.ts';
import type { BuiltFile } from '../src/features/offline/messages.ts';

const FILE_NAME = 'sw.js';

/** The names in assets/ already hold a hash of their content. */
function describe(folder: string, url: string): BuiltFile {
  const content = readFileSync(join(folder, url));
  const hash = () => createHash('sha256').update(content).digest('hex').slice(0, 16);
  return { url, size: content.length, revision: url.startsWith('assets/') ? null : hash() };
}

export function offline(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'boomtable-offline',
    apply: 'build',
    configResolved: (resolved) => void (config = resolved),
    async writeBundle() {
      const outDir = resolve(config.root, config.build.outDir);
      const files = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
        .map((name) => name.replaceAll('\\', '/'))
        .filter((name) => /\.[a-z]\w*$/.test(name) && name !== FILE_NAME && name[0] !== '.')
        .sort()
        .map((name) => describe(outDir, name));
      // English is always stored, to stand in for a language that is not.
      const stored = files.filter(({ url }) => (languageOfFile(url) ?? 'en') === 'en');
      const entry = resolve(config.root, 'src/features/offline/service.worker.ts');
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: {
          FILES: JSON.stringify(stored),
          LANGUAGE_FILES: JSON.stringify(files.filter(({ url }) => languageOfFile(url))),
          'process.env.NODE_ENV': '"production"',
        },
        build: {
          outDir,
          emptyOutDir: false,
          target: config.build.target,
          // Not a module, which older versions of Firefox cannot run as a service worker.
          lib: { entry, name: 'worker', formats: ['iife'], fileName: () => FILE_NAME },
        },
      });
    },
  };
}
