import { loadProfile, saveProfile } from '../../device/profile';
import type { FamilyPage, MemberInfo } from '../../protocol';

export const memberOf = ({ members }: FamilyPage, id: string | null | undefined) =>
  members.find((member) => member.id === id);

export const readerOf = (page: FamilyPage) => memberOf(page, page.you)!;

/** Those with no phone, who play on someone else's. */
export const childrenOf = ({ members }: FamilyPage) => members.filter(({ phone }) => !phone);

export const mayChange = (page: FamilyPage, member: MemberInfo) =>
  page.keeper || member.id === page.you || !member.phone;

/** A device with no name yet takes the one that its player has in the family. */
export function adoptName(name: string, avatar: number | null): void {
  if (!loadProfile().name) saveProfile({ name, avatar });
}
