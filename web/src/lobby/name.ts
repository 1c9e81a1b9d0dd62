import { t } from '../language';
import { isInPage } from '../net/api';

/** The code of a table in the page would be of no use to anyone. */
export const nameOfTable = (code: string) =>
  isInPage(code) ? t('lobby-your-table') : t('lobby-table', { code });
