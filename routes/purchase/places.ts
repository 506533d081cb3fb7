// The module's screens: their addresses, titles and ways back.
import { pathOf, type ScreenProps } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import type { Back } from '../../src/shell/back';
import { currentEntry, withWebBack } from '../../src/shell/navigation';

export const pathTo = (view: string) => pathOf(`{buy}/${view}`);

export const readContractId = ({ objID = '' }: ScreenProps['query']) =>
  /^\d{1,15}$/.test(objID) ? Number(objID) : undefined;

export const isV2 = (view: string) => view.endsWith('-v2');

/** The variant of `name` that belongs to the same flow as `view`. */
export const inFlowOf = (view: string, name: string) => (isV2(view) ? `${name}-v2` : name);

/** Whoever opens the package or the VAT screen may name another way back, with `navigateWithBack`. */
export function headerOf(view: string): { title: string; back: Back; deviceBack?: Back } {
  const to = (target: string) => ({ to: pathTo(target) });
  switch (view.replace(/-v2$/, '')) {
    case 'history':
      return { title: 'Lịch sử đơn hàng', back: { openerOr: pathTo('home') } };
    case 'package-buy-more':
      return { title: 'Chọn hợp đồng', back: isV2(view) ? 'webBack' : to('home') };
    case 'package':
      return {
        title: 'Thông tin đăng ký',
        back: to(isV2(view) ? 'home' : 'package-buy-more'),
      };
    case 'vat':
      return { title: 'Thông tin xuất hóa đơn VAT', back: to(`package${location.search}`) };
    case 'info-detail':
      // A customer who came from another area, such as the shop, must be able to get back to it.
      return currentEntry().trail.includes(withWebBack(pathTo('home')))
        ? { title: 'Quản lý gói', back: to('home') }
        : { title: 'Quản lý gói', back: 'home', deviceBack: 'previous' };
    default:
      return { title: settings.brand.product, back: 'home' };
  }
}

export const headerProps = (view: string) => ({
  ...headerOf(view),
  historyTo: view === 'history' ? undefined : pathTo('history'),
});
