import { useLayoutEffect } from 'react';
import { Button, Notice, Screen, type ScreenProps } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import { BAD_LINK } from '../../src/links/allowed';
import { goTo, resolveDeepLink } from '../../src/shell/deep-link';
import { goToPreviousScreen } from '../../src/shell/leave';
import { goBack } from '../../src/shell/back';
import { currentEntry } from '../../src/shell/navigation';
import { CHECK } from '../../src/ui/icon';

/**
 * Leads back to where the link was tapped. A screen of ours can return under the native one at once. The web view
 * closes only when it is in front again: sooner, the host would close the native screen instead.
 */
function returnAfterNativeScreen() {
  const onReturn = () => !document.hidden && goBack('webBack');
  if (currentEntry().trail.length) goBack('webBack');
  else document.addEventListener('visibilitychange', onReturn);
  return () => document.removeEventListener('visibilitychange', onReturn);
}

function DeepLink({ query: { type_link = '', name_link = '' } }: ScreenProps) {
  const destination = resolveDeepLink({ type_link, name_link });
  const open = () => destination && goTo(destination, true);
  useLayoutEffect(() => {
    open();
    if (destination && destination.to !== 'route') return returnAfterNativeScreen();
  }, [type_link, name_link]);

  // The customer sees this only in a host that does not tell the page when it is covered.
  const footer = destination ? (
    <Button onClick={open}>Mở lại liên kết</Button>
  ) : (
    <Button onClick={goToPreviousScreen}>Về ứng dụng</Button>
  );
  return (
    <Screen title={settings.brand.provider} footer={footer}>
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
