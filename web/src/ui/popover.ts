import type { Attachment } from 'svelte/attachments';

/**
 * Show a popover while it has any `items`. It lies above a sheet only if it was opened later, so it
 * opens afresh whenever they change.
 */
export function aboveSheets(items: unknown[]): Attachment<HTMLElement> {
  return (popover) => {
    popover.togglePopover?.(false);
    if (items.length) popover.showPopover?.();
  };
}
