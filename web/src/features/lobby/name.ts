import { t } from '../../language';
import { hostOf } from '../../net/hosts';

/** The code of a table in the page would be of no use to anyone. */
export const nameOfTable = (code: string) =>
  !hostOf(code).reachable ? t('lobby-your-table') : t('lobby-table', { code });
