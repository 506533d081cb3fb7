import './shop.css';
import type { ComponentProps } from 'react';
import { Dialog, PaymentStatus, Screen } from 'telco-webview/kit';
import { navigateWithBack } from '../../src/shell/navigation';
import { CHECK } from '../../src/ui/icon';
import { Emblem } from '../../src/ui/notice';
import { checkout } from './cart/checkout';
import { shopRoute } from './places';

/** Every screen of the shop, so that an order left open is followed up wherever the customer comes back. */
export const Frame = ({ children, ...props }: ComponentProps<typeof Screen>) => (
  <Screen {...props}>
    <PaymentStatus
      checkout={checkout}
      success={({ code }, close) => (
        <Dialog
          image={<Emblem path={CHECK} tone="green" />}
          title="Đã nhận đơn hàng"
          message={`Cảm ơn Quý khách! Mã đơn hàng là ${code}.`}
          ok="Theo dõi đơn hàng"
          cancel={false}
          onAnswer={() => {
            close();
            navigateWithBack(shopRoute('/history/', code), shopRoute('/history'), true);
          }}
        />
      )}
    />
    {children}
  </Screen>
);
