/** The service worker's part in keeping the languages that have been used on this device. */
import { languageOfFile } from '../../language/files';
import type { BuiltFile } from './messages';

const absolute = ({ url }: BuiltFile) => new URL(url, location.href).href;
const urlsIn = async (cache: Cache) => (await cache.keys()).map(({ url }) => url);

/** A new version brings them along, so that it never starts offline in the wrong language. */
export async function renewLanguages(cacheName: string, files: BuiltFile[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const kept = await urlsIn(cache);
  const used = new Set(kept.map(languageOfFile));
  for (const url of files.map(absolute)) {
    if (!used.has(languageOfFile(url)) || kept.includes(url)) continue;
    const response = await fetch(url);
    if (!response.ok || response.headers.get('Content-Type')?.includes('html'))
      throw new Error(`${url} is not the file that was built.`);
    await cache.put(url, response);
  }
}

export async function dropOldLanguages(cacheName: string, files: BuiltFile[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const current = files.map(absolute);
  for (const url of await urlsIn(cache)) if (!current.includes(url)) await cache.delete(url);
}
