// What a link from a text message or a mail shows in a browser, where there is no host app to sign in with.
import './outside-app.css';
import { pathOf, settings } from '../config/settings';
import { appLink } from '../contract/rules/app-link';
import { operatorUrl } from '../links/allowed';
import { Card } from '../ui/card';
import { ServiceIntro } from '../ui/service-intro';
import { OPEN_IN_APP } from './failures';
import { Screen } from './screen';
import { useLoad } from './use-load';

/** An iPad calls itself a Macintosh, and is told from one by its touch screen. */
const isDesktop = ({ userAgent, maxTouchPoints }: Navigator) =>
  !/Android|iPhone|iPad|Mobile/.test(userAgent) && !(userAgent.includes('Macintosh') && maxTouchPoints > 1);

/** It holds this page's address: every camera opens that, and the phone then gets the links that a desktop cannot use. */
function ScanToContinue() {
  const { href } = location;
  const code = useLoad(() => import('../ui/qr-code').then(({ drawQrCode }) => drawQrCode(href)), href, {
    quiet: true,
  });
  return code.error ? null : (
    <>
      <div className="qr-code">{code.data}</div>
      <p className="qr-caption small">Quét mã bằng điện thoại để tiếp tục</p>
    </>
  );
}

/** `isHome`: the route is an introduction itself, which on a phone stays first. A desktop needs its QR code in sight. */
export function OutsideApp({ isHome }: { isHome?: boolean }) {
  const { brand, links } = settings;
  const onDesktop = isDesktop(navigator);
  const toApp = !onDesktop && appLink(links, location.pathname + location.search);
  // The target keeps the router off a link on this same origin, which only a real navigation hands to the app.
  const footer = (toApp || links.appStore) && (
    <div className="stack">
      {toApp && (
        <a className="button button-primary" href={toApp} target="_top">
          Mở ứng dụng
        </a>
      )}
      {links.appStore && (
        <a
          className={`button button-${toApp || onDesktop ? 'secondary' : 'primary'}`}
          href={operatorUrl(links.appStore)}
          target="_top"
        >
          Tải ứng dụng {brand.provider}
        </a>
      )}
    </div>
  );
  const isOfService = location.pathname.startsWith(pathOf('/{operator}/{svc}'));
  const isIntroFirst = isHome && !onDesktop;
  const intro = isOfService && <ServiceIntro />;
  return (
    <Screen title={brand.provider} back={false} footer={footer}>
      {isIntroFirst && intro}
      <Card title={`Mở trong ứng dụng ${brand.provider}`}>
        <p className="muted">{OPEN_IN_APP}</p>
        {onDesktop && (links.app || links.appStore) && <ScanToContinue />}
      </Card>
      {!isIntroFirst && intro}
    </Screen>
  );
}
