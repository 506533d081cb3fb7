// A page's requests wait on the wire until the walk serves, answers or loses them.
import { IDEMPOTENCY_HEADER } from '../../src/contract/envelope';
import { begin, serverIdle } from './backend';
import { readBooks } from './books';
import { checkOrderRequest, noteAnswer } from './promises';
import { nextTurn, remove } from './world';

/** As an idempotency key, this marks the calls that open a form. Like the session's, they are answered at once. */
export const AT_ONCE = 'at-once';
const EXPIRED = 'expired';
const OF_PAYMENT = /^(create|cancel|check_|order_history|get_order_code|hand-over|call-off)/;
/** Timers this short belong to the bridge, and need no step of their own. */
const MOMENT_MS = 200;

const AS_PLAIN = { EXPIRED: 'PENDING', REVIEW: 'SUCCESS', REFUNDING: 'SUCCESS', REFUNDED: 'SUCCESS' };
const ADDITIONS = ['state', 'extraPayment', 'abandoned', 'paidAt', 'Revision', 'atHost', 'capabilities'];

/** A plain API has no order states, lets no order lapse, and calls all money that it has received a success. */
function withoutAdditions(_key, value) {
  const status = AS_PLAIN[value?.state];
  if (status) Object.assign(value, { payment_status: status, paymentStatus: status });
  for (const name of ADDITIONS) if (value?.[name] !== undefined) value[name] = undefined;
  return value;
}

export const fetchOf = (world, device) => (url, options) =>
  new Promise((resolve, reject) => {
    const { [IDEMPOTENCY_HEADER]: key, ...headers } = options.headers;
    const body = JSON.parse(options.body);
    const name = body.type_request ?? (url.endsWith('/cod') ? 'create for cash' : url.split('/').pop());
    const isPrompt = key === AT_ONCE || !OF_PAYMENT.test(name);
    const request = { device, url, headers, body, name, key: isPrompt ? '' : key, isPrompt, resolve, reject };
    device.requests.push(request);
    options.signal.addEventListener('abort', () => abandon(world, request));
    // A request that goes out again with a new token was decided on the first time.
    if (key && key === device.repeats?.key) request.label = device.repeats.label;
    else if (name.startsWith('create')) checkOrderRequest(world, request);
  });

export function abandon(world, request) {
  if (remove(request.device.requests, request) && request.name.startsWith('create') && !request.isServed)
    world.strays.push(request);
}

export function lose(world, request, _device, n) {
  abandon(world, request);
  if (n % 3) request.reject(new TypeError('Failed to fetch'));
  else request.resolve(new Response('', { status: 502 }));
}

/** The server acts on a request. Its answer is yet to come back. */
export function serve(world, request) {
  const { url, name } = request;
  if (request.isServed) return false;
  request.isServed = true;
  remove(world.strays, request);
  const key = world.setup.goods.endsWith('ignored') ? undefined : request.key;
  const headers = { ...request.headers, ...(key && { [IDEMPOTENCY_HEADER]: key }) };
  const body = structuredClone(request.body);
  // A plain API makes a new order for every key, where ours would answer an equal request with the same one.
  if (world.isPlain && name.startsWith('create'))
    body.data.registration_mail = `${key ?? `tick-${world.tick}`}@example.com`;
  const wasUnread = world.isUnread;
  begin(world, async () => {
    const response = await world.api.app.request(url, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    request.answer = {
      status: response.status,
      json: JSON.parse(text, world.isPlain ? withoutAdditions : undefined),
    };
    if (name === 'cancel' && request.answer.json.status === 1)
      world.orders.find(({ code }) => code === body.data.order_code).isCancelled = true;
  });
  if (!/^(create|cancel)/.test(name)) world.isUnread = wasUnread;
}

/** With `isOdd`, an operator's API answers a word of its own for an order's status. */
export async function answer(world, request, isOdd = false) {
  serve(world, request);
  await serverIdle(world);
  await readBooks(world);
  const { status, json } = request.answer;
  if (isOdd && json.detail?.payment_status) json.detail.payment_status = 'COMPLETED';
  remove(request.device.requests, request);
  if (request.headers.Token === EXPIRED) request.device.repeats = request;
  else noteAnswer(world, request, json.detail);
  const headers = new Headers({ Date: new Date(world.now).toUTCString() });
  request.resolve({ status, ok: status < 300, headers, text: async () => JSON.stringify(json) });
}

/** Lets a page do all that it can without the walk's say. */
export async function pageIdle(world, device) {
  for (;;) {
    await nextTurn();
    const prompt = device.requests.find(({ isPrompt }) => isPrompt);
    if (prompt) await answer(world, prompt);
    else if (!device.page.runTimers(({ ms }) => ms <= MOMENT_MS)) return;
  }
}

/** The server refuses the request's web token, which happens to a page once at most. */
export function expireToken(_world, request) {
  if (request.device.tokenExpired || request.isServed) return false;
  request.device.tokenExpired = true;
  request.headers.Token = EXPIRED;
}
