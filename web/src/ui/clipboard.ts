import { t } from '../language';
import { notify } from './notify.svelte';

/** Copy the link that an element shows, and say how that went. */
export async function copyLink(element: HTMLElement): Promise<void> {
  notify((await copyText(element)) ? t('ui-link-copied') : t('ui-copy-link-by-hand'));
}

export async function copyText(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.innerText);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, but the old command still works.
    getSelection()?.selectAllChildren(element);
    return document.execCommand('copy');
  }
}
