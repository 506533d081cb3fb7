import { settings } from '../config/settings';
import { callScreen, type ScreenCall } from '../contract/bridge/screens';
import { trackHandover } from '../telemetry/track';
import { send } from '../bridge/send';

function open(call: ScreenCall) {
  trackHandover(call.actionType);
  return send(callScreen, call);
}

export const openNativeScreen = (code: string, title?: string) =>
  open({ actionType: 'go_to_screen', dataAction: code, title });

/** The address must be the operator's own setting, or have passed `allowedUrl`. */
export const openInApp = (url: string, title?: string) =>
  open({ actionType: 'open_url_in_app', dataAction: url, title });

/** The address must be the operator's own setting, or have passed `allowedUrl`. */
export const openInBrowser = (url: string) => open({ actionType: 'open_url_in_browser', dataAction: url });

export const openChat = () => openNativeScreen(settings.codes.chatScreen);

export const openAutoPay = (autoPayType: string) =>
  open({
    actionType: 'go_to_screen',
    dataAction: autoPayType === settings.codes.provider ? 'AUTOPAY_DETAIL' : 'AUTOPAY_MANAGE',
    data: { autoPayType },
  });
