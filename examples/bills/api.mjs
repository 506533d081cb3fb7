// A sample billing API, in place of an operator's own. It makes up three bills for each contract, and keeps them in memory.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const { BILLS_PORT = '4180', SANDBOX_URL = 'http://127.0.0.1:4173' } = process.env;

const bills = new Map();
const orders = new Map();

const ok = (detail) => ({ status: 1, msg: '', detail });
const refuse = (msg) => ({ status: 0, msg });

function billsOf(contractNo) {
  const sample = (monthsAgo, amount) => {
    const now = new Date();
    const [start, due] = [0, 1].map(
      (later) => new Date(Date.UTC(now.getFullYear(), now.getMonth() - monthsAgo + later, 28)),
    );
    const [year, month] = start.toISOString().split('-');
    const number = `${contractNo}-${year}${month}`;
    const dueAt = due.toISOString().slice(0, 10);
    return { number, contractNo, title: `Cước tháng ${month}/${year}`, amount, dueAt, paid: monthsAgo > 2 };
  };
  if (!bills.has(contractNo))
    bills.set(contractNo, [sample(3, 220_000), sample(2, 220_000), sample(1, 235_000)]);
  return bills.get(contractNo);
}

/** What the host app is given, as `paymentNewBill` wants it. */
const payloadOf = ({ id, bill: { number, contractNo, title, amount } }) => ({
  items: [{ amount, title, type: 'BILLING', billNumber: number }],
  paymentType: 'BILLING',
  contractNo,
  process: '',
  service_type: 'INTERNET',
  total_amount: amount,
  trans_id: id,
  trans_type: 'BILLING',
  redirect: '',
});

/** Each gets the request's body, and the contracts of the customer who sent it. */
const CALLS = {
  '/api/bills/list'({ contractNo }, contracts) {
    const chosen = contractNo ?? contracts[0];
    if (!chosen) return ok({ contractNo: '', bills: [] });
    if (!contracts.includes(chosen)) return refuse('Không tìm thấy hợp đồng này.');
    return ok({ contractNo: chosen, bills: billsOf(chosen) });
  },
  '/api/bills/order'({ billNumber }, contracts) {
    const bill = contracts.flatMap(billsOf).find(({ number }) => number === billNumber);
    if (!bill) return refuse('Không tìm thấy hoá đơn này.');
    if (bill.paid) return refuse('Hoá đơn này đã được thanh toán.');
    // A bill has one open order, so a repeated request, or another device's, gets the same one.
    const open = [...orders.values()].find((order) => order.bill === bill && order.status === 'PENDING');
    const order = open ?? { id: randomUUID(), bill, status: 'PENDING' };
    orders.set(order.id, order);
    return ok(payloadOf(order));
  },
  '/api/bills/status'({ orderId }, contracts) {
    const order = orders.get(orderId);
    if (!contracts.includes(order?.bill.contractNo)) return refuse('Không tìm thấy giao dịch này.');
    return ok({ payment_status: order.status, orderCode: order.bill.number });
  },
};

/** The simulator plays the bank here. A real API takes this word only from its gateway, signed. */
function hearFromBank({ orderId, outcome, delayMs = 0 }) {
  const order = orders.get(orderId);
  if (order?.status !== 'PENDING') return refuse('No open order has this id.');
  setTimeout(() => {
    order.status = outcome;
    order.bill.paid ||= outcome === 'SUCCESS';
  }, delayMs);
  return ok({});
}

/** A real API verifies its own app's token, which comes as the Bearer. Here that is the sandbox's, so it is asked. */
async function identify({ authorization = '', token = '' }) {
  const headers = { authorization, token, 'Content-Type': 'application/json' };
  const body = JSON.stringify({ type_request: 'get_info', data: {} });
  const url = `${SANDBOX_URL}/api/shopping-v2/v1/web/customer/events`;
  return (await fetch(url, { method: 'POST', headers, body })).json();
}

async function answer(request) {
  const body = await json(request);
  if (request.url === '/sandbox/payment') return hearFromBank(body);
  if (!Object.hasOwn(CALLS, request.url)) return refuse('Không tìm thấy đường dẫn.');
  const customer = await identify(request.headers);
  // Passed on as it is, a refused token makes the page renew it and call again.
  if (customer.status !== 1) return customer;
  const contracts = customer.detail.listContract.map(({ contractNo }) => contractNo);
  return CALLS[request.url](body, contracts);
}

const server = createServer((request, response) =>
  answer(request).then(
    (body) => response.setHeader('Content-Type', 'application/json').end(JSON.stringify(body)),
    (error) => {
      console.error(`${request.url}: ${error.message}`);
      response.writeHead(500).end();
    },
  ),
);
server.listen(Number(BILLS_PORT), '127.0.0.1', () =>
  console.log(`Bills API: http://127.0.0.1:${server.address().port}/`),
);
