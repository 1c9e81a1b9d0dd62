/** What has been typed into a pad's entries and not yet saved, kept over a slip or a reload. */
import { load, save } from '../../device/store';
import type { Mark, Sheet } from './sheet';

export interface Draft {
  letter: string;
  doer: number;
  typed: string[];
}

interface Drafts {
  /** The id of the sheet. */
  pad?: string;
  drafts: Record<string, Draft | undefined>;
  /** The key of the one that is being typed. */
  open: string | null;
}

/** With no mark, it is the next entry. */
export const keyOfDraft = (mark?: Mark) => (mark ? `${mark.id} ${mark.text}` : 'next');

export function loadDrafts({ id }: Sheet): Drafts {
  const found = load<Drafts>('padDrafts');
  return found?.drafts && found.pad === id ? found : { pad: id, drafts: {}, open: null };
}

export const saveDrafts = (drafts: Drafts) => save('padDrafts', drafts);
