import { send } from '../bridge/send';
import { TIMINGS, wait } from '../config/timings';
import { installApp } from '../contract/bridge/core';
import { goToPreviousScreen } from './leave';
import { confirm } from '../ui/dialogs';
import { Emblem } from '../ui/notice';

const UPGRADE =
  'M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 15V9M9.5 11.5L12 9l2.5 2.5';

/** For a screen that the host app is too old for. Either answer leads back to the app. */
export async function promptUpgrade() {
  const accepted = await confirm({
    title: 'Nâng cấp ứng dụng',
    image: <Emblem path={UPGRADE} />,
    message: 'Để sử dụng tính năng này, Quý khách vui lòng nâng cấp phiên bản mới!',
    ok: 'Nâng cấp',
  });
  if (accepted === undefined) return;
  if (accepted) {
    void send(installApp);
    await wait(TIMINGS.storeReturn);
  }
  goToPreviousScreen();
}
