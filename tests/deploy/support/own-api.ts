// An operator's API, written from the docs alone. It has none of our additions, one path and one field of its own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const APP_TOKEN = 'the-operators-app-token';
export const PHONE = '0900000001';
const PRICE = 123_000;

const ok = (detail) => ({ status: 1, msg: '', detail });

export async function startOwnApi(pagesOrigin) {
  const orders = new Map();
  const orderOf = (id) => [...orders.values()].find((order) => order.id === id);
  const events = {
    get_info: () => ok({ customerId: 1, phone: PHONE, fullname: 'Khách Mẫu', appVersion: '9.1.0' }),
    detail: () => ({ status: 0, msg: 'Chưa đăng ký' }),
    get_list_contracts: () => ok(null),
    check_phone_nb: () => ok(null),
    get_location_provinces: () => ok({ provinces: [] }),
    create_sa_order({ registration_phone: phone }, key) {
      if (!orders.has(key)) orders.set(key, { id: `OWN${orders.size + 1}`, phone, status: 'pending' });
      const { id } = orders.get(key);
      return ok({
        order_id: id,
        trans_id: id,
        total_payment: PRICE,
        items: [{ title: 'Gói', amount: PRICE }],
      });
    },
    get_order_code: ({ order_id_payment: id }) => ok({ payment_status: orderOf(id).status, orderCode: id }),
    order_history: () =>
      ok(
        [...orders.values()].map(({ id, phone, status }) => ({
          orderCode: id,
          phone,
          totalCost: String(PRICE),
          payment_status: status,
        })),
      ),
  };
  const tokens = { status: 1, token: 'web', refresh_token: 'refresh' };

  function answer(path, { token, 'idempotency-key': key }, { type_request, data }) {
    if (path === '/api/auth/v1/web/auth') return token === APP_TOKEN ? tokens : { status: 1003 };
    if (path === '/api/auth/v1/web/auth/refresh') return token === 'refresh' ? tokens : { status: 0 };
    if (token !== 'web') return { status: 1003 };
    if (path === '/api/billing/v1/public/safe/home') return ok({ register: 1, survey: 0 });
    if (path === '/v2/packages')
      return ok([
        {
          SubServiceId: 3903,
          SubServiceName: 'Gói 5 thiết bị',
          SalesPolicyServices: [{ PrePaid: 3, PriceVAT: PRICE, Title: '3 tháng' }],
        },
      ]);
    return events[type_request]?.(data, key);
  }

  const server = createServer(async (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', pagesOrigin);
    response.setHeader('Access-Control-Allow-Headers', 'Token, Authorization, Content-Type, Idempotency-Key');
    if (request.method === 'OPTIONS') return response.writeHead(204).end();
    const body = answer(request.url, request.headers, await json(request));
    response.writeHead(body ? 200 : 404).end(JSON.stringify(body ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    pay: (id) => void (orderOf(id).status = 'success'),
    stop: () => server.close().closeAllConnections(),
  };
}
