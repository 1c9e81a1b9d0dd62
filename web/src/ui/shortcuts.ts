import { settings } from '../device/settings.svelte';

/** Whether a key may act as a single-key shortcut: they are on, and it means nothing else here. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (settings.shortcuts === 'off' || event.repeat || event.defaultPrevented) return false;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  return !(event.target as Element).closest('input, select, textarea, dialog');
}
