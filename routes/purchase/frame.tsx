import type { ReactNode } from 'react';
import { Screen } from 'telco-webview/kit';
import { PaymentLayer } from './order/payment-layer';
import { headerProps } from './places';

interface Props {
  view: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** Wraps every screen of the module but home, since a payment's result may come on any of them. */
export const Frame = ({ view, footer, children }: Props) => (
  <Screen {...headerProps(view)} footer={footer}>
    <PaymentLayer view={view} />
    {children}
  </Screen>
);
