import { html } from 'hono/html';
import { returnFromGateway } from '../../src/contract/gateways';
import { cleanCode } from '../platform/codes';
import { sendPage } from '../platform/http/plain-page';
import { raw } from '../platform/http/read';

/**
 * Anybody can write its address, so it believes nothing in it and reads the same for every result. All it does is
 * bring the attempt's next query forward, in case the notice is lost.
 */
export const returnPage = raw(returnFromGateway, async ({ db, now, http, settings }) => {
  const { vnp_TxnRef, orderId } = http.req.query();
  await db
    .updateTable('attempts')
    .set({ due_at: now })
    .where('id', '=', cleanCode(vnp_TxnRef ?? orderId ?? ''))
    .where('state', '!=', 'paid')
    .execute();
  const { provider, hotline } = settings.brand;
  return sendPage(
    http,
    'Mời quay lại ứng dụng',
    html`<p>Kết quả thanh toán sẽ hiện trong ứng dụng ${provider} ngay khi ngân hàng xác nhận.</p>
      <p>Nếu đã bị trừ tiền, Quý khách vui lòng không thanh toán lại.</p>
      <p>
        <small>Tổng đài hỗ trợ: <b>${hotline}</b></small>
      </p>`,
  );
});
