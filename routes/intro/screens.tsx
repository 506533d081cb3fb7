import { Button, navigate, pathOf, withQuery, type ScreenProps } from 'telco-webview/kit';
import { withWebBack } from '../../src/shell/navigation';
import { settings } from '../../src/config/settings';
import { ServiceIntro } from '../../src/ui/service-intro';
import { canCarryOver, Frame } from './frame';
import { RegisterScreen } from './register-screen';
import { VatScreen } from './vat-screen';

function IntroScreen({ query: { navigationType } }: ScreenProps) {
  const register = () =>
    navigate(
      canCarryOver()
        ? withQuery(pathOf('/{intro}/info-register'), { navigationType })
        : withWebBack(pathOf('{buy}/home')),
    );
  return (
    <Frame title={settings.brand.product} footer={<Button onClick={register}>Đăng ký ngay</Button>}>
      <ServiceIntro />
    </Frame>
  );
}

export const screens = { intro: IntroScreen, register: RegisterScreen, vat: VatScreen };
