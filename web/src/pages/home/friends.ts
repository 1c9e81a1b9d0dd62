import { hosted } from '../../address/hosted';

/** On a static site, go to a page of its server for games with friends. False if it cannot. */
export function goToFriends(path = ''): boolean {
  if (!hosted.friendsAt || !navigator.onLine) return false;
  location.assign(`${hosted.friendsAt.replace(/\/+$/, '')}/${path}`);
  return true;
}
