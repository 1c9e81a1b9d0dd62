/** Python waits for a first visit's download, which would otherwise fetch it a second time. */
let download: Promise<unknown> | null = null;

export function noteDownload(ended: Promise<unknown>): void {
  download = ended.finally(() => (download = null));
}

/** Run this now, or else once the download has ended, in the order of asking. */
export function afterDownload(run: () => void): void {
  if (download) download.then(run);
  else run();
}
