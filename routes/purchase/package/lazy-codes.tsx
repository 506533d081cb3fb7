// What the form needs of codes before their own file has arrived.
import { loadCustomer, useLoad } from 'telco-webview/kit';
import { loadChunk } from '../../../src/shell/chunks';
import { currentEntry } from '../../../src/shell/navigation';
import { draft } from './draft';
import type { Bill } from './offer';

export const importCodes = () => import('./codes');

/** Undefined where the API takes no codes. */
export async function loadCodes() {
  if (!(await loadCustomer()).capabilities.includes('promo_code')) return undefined;
  return loadChunk('codes', importCodes);
}

/** A link's code is in this address, or in one that the customer came through. It is tried once for a draft. */
export async function takeLinkedCode() {
  const [linked] = [...currentEntry().trail, location.search]
    .map((url) => new URLSearchParams(url.split('?')[1] ?? '').get('promo_code')?.trim())
    .filter(Boolean)
    .reverse();
  if (linked && linked !== draft.peek().linkedCode) await (await loadCodes())?.applyLinked(linked);
}

export function Codes({ bill }: { bill: Bill }) {
  const codes = useLoad(loadCodes, '', { quiet: true }).data;
  return codes && !bill.trialDays ? <codes.CodesCard bill={bill} /> : null;
}
