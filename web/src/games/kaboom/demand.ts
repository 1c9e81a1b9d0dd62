import { t } from '../../language';
import type { KaboomView } from '../../protocol';

/** What the pile asks for, as the arguments of a message. */
export const askedBy = ({ asks, top }: KaboomView) => ({ asks, card: top ?? '' });

/** "9 or higher". */
export const demandOf = (view: KaboomView) => t('kaboom-demand', askedBy(view));
