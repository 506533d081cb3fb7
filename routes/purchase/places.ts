// The module's screens: their addresses, titles and ways back.
import { pathOf, settings } from '../../src/config/settings';
import { historyOpener } from '../../src/links/history-opener';
import type { Back } from '../../src/shell/back';
import { navigate } from '../../src/shell/navigation';
import { sessionStore } from '../../src/storage/stores';

export const pathTo = (view: string) => pathOf(`{buy}/${view}`);

export const isV2 = (view: string) => view.endsWith('-v2');

/** The variant of `name` that belongs to the same flow as `view`. */
export const inFlowOf = (view: string, name: string) => (isV2(view) ? `${name}-v2` : name);

/** A stored view's name. Anything else in storage reads as nothing, so it can never become an address. */
function storedView<View extends string>(key: string, allowed: View[]) {
  return {
    read: () => allowed.find((view) => view === sessionStore.get(key)),
    write: (view: string) => sessionStore.set(key, view),
    clear: () => sessionStore.remove(key),
  };
}

export const backMarker = storedView(`back-${settings.names.svc}-go`, [
  'home',
  'home-v2',
  'info-detail',
  'info-detail-v2',
]);
export const vatOpener = storedView('vat_opener', ['package', 'package-v2']);

/** It replaces history's entry. An opener whose own back is the browser's would otherwise lead to history again. */
const leaveHistory = () =>
  navigate(historyOpener() ?? pathTo(backMarker.read() === 'info-detail' ? 'info-detail' : 'home'), true);

export function headerOf(view: string): { title: string; back: Back; deviceBack?: Back } {
  const to = (target: string) => ({ to: pathTo(target) });
  switch (view.replace(/-v2$/, '')) {
    case 'history':
      return { title: 'Lịch sử đơn hàng', back: leaveHistory };
    case 'package-buy-more':
      return { title: 'Chọn hợp đồng', back: isV2(view) ? 'webBack' : to('home') };
    case 'package':
      return {
        title: 'Thông tin đăng ký',
        back: to(backMarker.read() ?? (isV2(view) ? 'home' : 'package-buy-more')),
      };
    case 'vat':
      return { title: 'Thông tin xuất hóa đơn VAT', back: to(vatOpener.read() ?? 'package') };
    case 'info-detail':
      return { title: 'Quản lý gói', back: 'home', deviceBack: 'previous' };
    default:
      return { title: settings.brand.product, back: 'home' };
  }
}

/** An answer that comes after the customer has moved on must not pull them back. */
export const isShowing = (view: string) => location.pathname.replace(/\/$/, '') === pathTo(view);
