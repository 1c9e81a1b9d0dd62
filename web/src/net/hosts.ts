/** Where a table lives. */
import { hosted } from '../address/hosted';
import { isOwnTable } from '../device/tickets';
import type { Api } from '../protocol';
import { pageTransport } from './page/transport';
import { unsavedTables } from './page/workers';
import { serverTransport } from './server';
import { stubsOver, type Transport } from './transport';

export interface Host {
  /** Whether other devices can reach its tables. If not, this device holds all the cards. */
  reachable: boolean;
  /** Whether its tables outlast this page. */
  lasts: boolean;
  api: Api;
  dial: Transport['dial'];
}

const over = (transport: Transport) => ({ api: stubsOver(transport), dial: transport.dial });

export const server: Host = { reachable: true, lasts: true, ...over(serverTransport) };
export const page: Host = { reachable: false, lasts: true, ...over(pageTransport) };
const pageUnsaved: Host = { ...page, lasts: false };

export function hostOf(code: string): Host {
  if (unsavedTables.has(code)) return pageUnsaved;
  return hosted.knowsServer && !isOwnTable(code) ? server : page;
}
