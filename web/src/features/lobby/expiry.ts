import { locale, t } from '../../language';

/** When a slow table goes, in a sentence. */
export function expiryOf(seconds: number | null | undefined): string {
  if (!seconds) return '';
  const day = new Date(seconds * 1000).toLocaleDateString(locale(), {
    day: 'numeric',
    month: 'long',
  });
  return t('lobby-expiry', { day });
}
