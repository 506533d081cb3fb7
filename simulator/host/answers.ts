// What the app does for each message that needs nobody's hand. A returned value is the reply's payload.
import type { Account } from './account';
import type { Phone } from './phone';
import { asText, type Fields } from './protocol';

type Answer = (params: Fields) => unknown;

const CENTRE_OF_HANOI = { latitude: 21.0285, longitude: 105.8542 };

export function createAnswers(account: Account, phone: Phone): Partial<Record<string, Answer>> {
  const cache = new Map<string, string>();
  const notify = (text: string) => void (phone.notice.value = { text });
  const openScreen: Answer = ({ actionType, dataAction, title }) => {
    const fallback = actionType === 'open_url_in_browser' ? 'Trình duyệt' : 'Màn hình của ứng dụng';
    phone.open({ kind: 'screen', title: asText(title) || fallback, detail: asText(dataAction) });
  };
  const groups: [string[], Answer][] = [
    [['getToken', 'token'], account.tokens],
    [['tokenExpire', 'refreshToken'], account.renew],
    [['deviceUserInfo', 'userInfo', 'deviceInfo'], account.device],
    [['getTracking', 'tracking', 'getTrackingInfoFromApp'], () => account.customer.tracking],
    [['backToHome', 'Home'], () => phone.open({ kind: 'closed', to: 'home' })],
    [['backToPreviousScreen', 'backDevice'], () => phone.open({ kind: 'closed', to: 'previous' })],
    [['logout'], () => phone.open({ kind: 'closed', to: 'sign-in' })],
    [['callScreen', 'callScreenFromHome', 'callScreenIsFeedBack'], openScreen],
    [['callContract'], ({ contractNo }) => openScreen({ title: 'Hợp đồng', dataAction: contractNo })],
    [['installApp'], () => notify('Đã mở kho ứng dụng để nâng cấp')],
    [['getLocation', 'location'], () => CENTRE_OF_HANOI],
    [['checkApp'], () => ({ installed: true })],
    [['addCache'], ({ key, value }) => void cache.set(asText(key), asText(value))],
    [['cacheManagement', 'storage'], ({ key }) => ({ value: cache.get(asText(key)) ?? '' })],
    [['clearCache'], () => cache.clear()],
    [['loading'], ({ showLoading }) => void (phone.loading.value = showLoading === 1)],
    [['statusbar'], ({ isOccupy }) => void (phone.underStatusBar.value = isOccupy === true)],
    [['operationComplete', 'successNoti'], ({ message }) => notify(asText(message) || 'Thành công')],
    [['saveAddressPhone'], ({ name }) => notify(`Đã lưu ${asText(name)} vào danh bạ`)],
    [
      ['shareContent', 'share', 'shareApp'],
      ({ content, data }) => notify(`Chia sẻ: ${asText(content ?? data)}`),
    ],
    [['audio'], ({ url }) => notify(`Đang phát ${asText(url)}`)],
    [
      ['download'],
      ({ fileName }) => {
        notify(`Đã lưu ${asText(fileName)}`);
        return { saved: true };
      },
    ],
  ];
  return Object.fromEntries(groups.flatMap(([names, answer]) => names.map((name) => [name, answer])));
}
