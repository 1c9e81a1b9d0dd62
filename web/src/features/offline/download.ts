/** The service worker's checks on what it downloads. One bad file fails the whole version. */
import type { WorkboxPlugin } from 'workbox-core';
import type { BuiltFile } from './messages';

/** A connection that drops in a tunnel may never say so. */
const STALL_MS = 30_000;

/** A host may answer for a missing file with a page, or with the page of another version. */
async function isRight(file: BuiltFile, size: number, response: Response, files: BuiltFile[]) {
  if (!file.url.endsWith('.html'))
    return size >= file.size && !response.headers.get('Content-Type')?.includes('html');
  const named = (await response.clone().text()).match(/assets\/[\w./-]+/g);
  return named?.every((name) => files.some(({ url }) => url === name));
}

export function checkedDownloads(
  files: BuiltFile[],
  onprogress: (percent: number) => void,
): WorkboxPlugin {
  const byPath = new Map(files.map((file) => [new URL(file.url, location.href).pathname, file]));
  const fileOf = (request: Request) => byPath.get(new URL(request.url).pathname)!;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const abort = new AbortController();
  let stall: ReturnType<typeof setTimeout> | undefined;
  let [stored, percent] = [0, 0];

  function advance(bytes: number): void {
    clearTimeout(stall);
    stall = setTimeout(() => abort.abort(), STALL_MS);
    const now = Math.min(99, Math.floor((100 * (stored + bytes)) / total));
    if (now > percent) onprogress((percent = now));
  }

  return {
    async requestWillFetch({ request, event }) {
      if (event.type !== 'install') return request;
      advance(0);
      return new Request(request, { signal: abort.signal });
    },

    async fetchDidSucceed({ request, response, event }) {
      if (event.type !== 'install' || !response.ok) return response;
      let size = 0;
      const count = new WritableStream({ write: (chunk) => advance((size += chunk.length)) });
      await response.clone().body!.pipeTo(count);
      if (await isRight(fileOf(request), size, response, files)) return response;
      // Or the browser's own cache would give the next attempt the same bad copy.
      await (await fetch(request, { cache: 'reload' })).blob();
      throw new Error(`${request.url} is not the file that was built.`);
    },

    async handlerDidRespond({ request, event }) {
      if (event.type !== 'install') return;
      stored += fileOf(request).size;
      clearTimeout(stall);
    },
  };
}
