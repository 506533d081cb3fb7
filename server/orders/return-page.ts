import { html } from 'hono/html';
import { missingAreaOf } from '../../src/contract/areas';
import { returnFromGateway } from '../../src/contract/gateways';
import { fillPath } from '../../src/contract/route-paths';
import { appLink } from '../../src/contract/rules/app-link';
import { contactOf } from '../../src/contract/rules/contact';
import { cleanCode } from '../platform/codes';
import { sendPage } from '../platform/http/plain-page';
import { raw } from '../platform/http/read';
import type { Context } from '../platform/services';
import { findAttempt } from './attempts';
import { promptQuery } from './prompt-query';

/** Where the app opens if it has lost the page that was paying. */
async function routeAfter({ db, sellers, settings }: Context, attemptId: string) {
  const order = await db
    .selectFrom('attempts')
    .innerJoin('orders', 'orders.id', 'attempts.order_id')
    .selectAll('orders')
    .where('attempts.id', '=', attemptId)
    .executeTakeFirst();
  return order ? sellers[order.kind].routeOf(order, settings) : fillPath('{buy}/home', settings.names);
}

/**
 * Anybody can forge this page's address, so the page trusts nothing in it and shows the same text for every result. It
 * only brings the attempt's next query forward, in case the notice was lost, and leads back to the app. That takes a
 * button, since browsers open an app only after a tap.
 */
export const returnPage = raw(returnFromGateway, async (call) => {
  const { http, settings } = call;
  const { vnp_TxnRef, orderId } = http.req.query();
  const attemptId = cleanCode(vnp_TxnRef ?? orderId ?? '');
  const attempt = await findAttempt(call, attemptId);
  if (attempt && attempt.state !== 'paid') await promptQuery(call, attempt, 'return page');
  const { provider } = settings.brand;
  const route = await routeAfter(call, attemptId);
  const back = missingAreaOf(route, settings) ? '' : appLink(settings.links, route);
  return sendPage(
    http,
    'Mời quay lại ứng dụng',
    html`<p>Kết quả thanh toán sẽ hiện trong ứng dụng ${provider} ngay khi ngân hàng xác nhận.</p>
      <p>Nếu đã bị trừ tiền, Quý khách vui lòng không thanh toán lại.</p>
      ${back && html`<a class="button" href="${back}">Quay lại ứng dụng</a>`}
      <p>
        <small>Cần hỗ trợ, xin liên hệ <b>${contactOf(settings.brand)}</b>.</small>
      </p>`,
  );
});
