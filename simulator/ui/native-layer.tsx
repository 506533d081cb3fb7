import { useEffect } from 'react';
import type { NativeScreen, Phone } from '../host/phone';
import { preloading } from '../state/open-web-view';
import { AppHome } from './app-home';
import { Mandates } from './auto-pay';
import { Icon } from './icon';
import { NativeSheet } from './native-sheet';
import { PaymentSheet } from './payment-sheet';

const NOTICE_MS = 2_500;

const CLOSED_BECAUSE = {
  home: 'The page asked for the home screen, so the app closed it.',
  previous: 'The page asked for the previous screen, so the app closed it.',
  'sign-in': 'The page signed the customer out. Any tile signs in again.',
};

function Screen({ screen, phone }: { screen: NativeScreen; phone: Phone }) {
  switch (screen.kind) {
    case 'closed':
      return <AppHome note={CLOSED_BECAUSE[screen.to]} />;
    case 'payment':
      return <PaymentSheet bill={screen.bill} finish={screen.finish} />;
    case 'task':
      return (
        <NativeSheet title={screen.task.title}>
          <button className="primary" onClick={() => screen.finish(true)}>
            {screen.task.action}
          </button>
          <button className="plain" onClick={() => screen.finish(false)}>
            Từ chối
          </button>
        </NativeSheet>
      );
    case 'screen': {
      const isAutoPay = screen.detail.startsWith('AUTOPAY_');
      const title = isAutoPay ? 'Thanh toán tự động' : screen.title;
      return (
        <section className="native-screen" aria-label={title} lang="vi">
          <header>
            <button aria-label="Quay lại" onClick={() => phone.close()}>
              <Icon name="back" />
            </button>
            <h2>{title}</h2>
          </header>
          {isAutoPay ? (
            <Mandates />
          ) : (
            <>
              <Icon name="phone" />
              <p lang="en">Here a real app would open</p>
              <code>{screen.detail}</code>
            </>
          )}
        </section>
      );
    }
  }
}

/** All that the app itself draws. */
export function NativeLayer({ phone }: { phone: Phone }) {
  const screen = phone.screen.value;
  const notice = phone.notice.value;
  useEffect(() => {
    const timer = setTimeout(() => (phone.notice.value = undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [phone, notice]);
  return (
    <>
      {preloading.value && <AppHome note="A hidden web view is loading /preload…" />}
      {screen && <Screen screen={screen} phone={phone} />}
      {phone.loading.value && (
        <div className="native-spinner" role="progressbar" aria-label="The app's spinner" />
      )}
      {notice && (
        <p className="native-notice" role="status" lang="vi">
          {notice.text}
        </p>
      )}
    </>
  );
}
