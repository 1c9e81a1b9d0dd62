/** Whether this browser can have notifications. */
import { hosted } from '../../address/hosted';
import { t } from '../../language';
import { isByHand } from '../offline/installing.svelte';

export const hasServer = () => hosted.knowsServer;

/** Why it cannot, in a sentence. */
export function obstacle(): string | null {
  if (!isSecureContext) return t('notify-needs-https');
  if (!('PushManager' in window && 'Notification' in window))
    return isByHand() ? t('notify-needs-home-screen') : t('notify-unsupported');
  return Notification.permission === 'denied' ? t('notify-denied') : null;
}
