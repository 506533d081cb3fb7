import type { ReactNode } from 'react';
import { Callout, pathOf, Screen } from 'telco-webview/kit';
import { hasHost } from '../../src/bridge/transport';
import { isOn, settings } from '../../src/config/settings';

export const Frame = (props: { title: string; footer: ReactNode; children: ReactNode }) => (
  <Screen
    {...props}
    back={isOn('shop') ? { to: pathOf('/{shop}/{svc}/grid') } : 'webBack'}
    historyTo={pathOf(isOn('shop') ? '/{shop}/{svc}/history' : '{buy}/history')}
  />
);

/** The phone and the e-mail reach the purchase inside the app, or from a browser through the link that opens the app. */
export const canCarryOver = () => hasHost() || settings.links.app !== '';

/** Stands above a form whose answers could not reach the purchase. */
export const OnlyInApp = () => (
  <Callout tone="orange">
    Quý khách vui lòng nhập các thông tin này trong ứng dụng {settings.brand.provider}. Nội dung nhập ở đây sẽ
    không được chuyển sang.
  </Callout>
);
