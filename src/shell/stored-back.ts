import { pathOf, settings } from '../config/settings';
import { isRoute } from '../links/route';
import { sessionStore } from '../storage/stores';
import { currentEntry, setEntry } from './navigation';

/** Earlier pages kept the way back in session storage, and a deploy may reload a customer from them into these. */
export function adoptStoredBack() {
  const [marker, vatOpener, vatQuery = '', historyOpener] = [
    `back-${settings.names.svc}-go`,
    'vat_opener',
    'save_data_vat',
    'history_opener',
  ].map((key) => {
    const value = sessionStore.get(key);
    sessionStore.remove(key);
    return value;
  });
  const base = pathOf('{buy}/');
  const pathTo = (view = '') => (/^(home|info-detail|package)(-v2)?$/.test(view) ? base + view : '');
  const byPath: Record<string, string | undefined> = {
    [`${base}package`]: pathTo(marker),
    [`${base}package-v2`]: pathTo(marker),
    [`${base}vat`]: pathTo(vatOpener) + vatQuery,
    [`${base}history`]: historyOpener ?? (marker === 'info-detail' ? pathTo(marker) : ''),
  };
  const backTo = byPath[location.pathname] ?? '';
  const entry = currentEntry();
  if (isRoute(backTo) && !entry.trail.length) setEntry({ ...entry, backTo });
}
