import { notify } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import { allowedUrl, BAD_LINK, operatorUrl } from '../../src/links/allowed';
import { openInBrowser } from '../../src/shell/native-screens';

const SEE_MAIL =
  'Quý khách vui lòng kiểm tra email đăng ký để nhận thông tin tài khoản và hướng dẫn sử dụng. Xin cảm ơn!';

/** The operator's own installer needs no entry in `allowedOrigins`. Any other link from a server does. */
export function openInstaller(link: string) {
  if (!link) return void notify(SEE_MAIL);
  const url = link === settings.links.installer ? operatorUrl(link) : allowedUrl(link);
  void (url ? openInBrowser(url) : notify(BAD_LINK));
}
