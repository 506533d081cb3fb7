import { pathOf, settings } from '../../src/config/settings';
import { ServiceIntro } from '../../src/service-intro/service-intro';
import { navigate, withQuery } from '../../src/shell/navigation';
import type { ScreenProps } from '../../src/shell/route-types';
import { Button } from '../../src/ui/button';
import { Frame } from './frame';
import { RegisterScreen } from './register-screen';
import { VatScreen } from './vat-screen';

function IntroScreen({ query: { navigationType } }: ScreenProps) {
  const register = () => navigate(withQuery(pathOf('/{intro}/info-register'), { navigationType }));
  return (
    <Frame title={settings.brand.product} footer={<Button onClick={register}>Đăng ký ngay</Button>}>
      <ServiceIntro />
    </Frame>
  );
}

export const screens = { intro: IntroScreen, register: RegisterScreen, vat: VatScreen };
