import { useLayoutEffect } from 'react';
import { settings } from '../../src/config/settings';
import { BAD_LINK } from '../../src/links/allowed';
import { goTo, resolveDeepLink } from '../../src/links/deep-link';
import { goToPreviousScreen } from '../../src/session/leave';
import type { ScreenProps } from '../../src/shell/route-types';
import { Screen } from '../../src/shell/screen';
import { Button } from '../../src/ui/button';
import { CHECK } from '../../src/ui/icon';
import { Notice } from '../../src/ui/notice';

function DeepLink({ query: { type_link = '', name_link = '' } }: ScreenProps) {
  const destination = resolveDeepLink({ type_link, name_link });
  const open = () => destination && goTo(destination, true);
  useLayoutEffect(open, [type_link, name_link]);

  // The customer sees this again on coming back from the native screen.
  const footer = destination ? (
    <Button onClick={open}>Mở lại liên kết</Button>
  ) : (
    <Button onClick={goToPreviousScreen}>Về ứng dụng</Button>
  );
  return (
    <Screen title={settings.brand.provider} back="previous" footer={footer}>
      {destination ? (
        <Notice title="Liên kết đã được mở trong ứng dụng" icon={CHECK} tone="green" />
      ) : (
        <Notice title="Không mở được liên kết" tone="orange">
          {BAD_LINK}
        </Notice>
      )}
    </Screen>
  );
}

export const screens = { deeplink: DeepLink };
