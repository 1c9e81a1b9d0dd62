import { loadSettings, settings } from '../../device/settings.svelte';
import { reducedMotion } from '../../ui/motion';

/** Keep the page in step with the settings, even when another tab changes them. */
export function applySettings(): void {
  const root = document.documentElement;
  addEventListener('storage', () => Object.assign(settings, loadSettings()));
  $effect.root(() => {
    $effect.pre(() => {
      root.dataset.theme = settings.theme;
      root.toggleAttribute('data-still', reducedMotion());
    });
  });
}
