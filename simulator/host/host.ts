// A host app without a face. It needs neither a DOM nor Node, so the simulator runs it beside a frame, and
// tests run it outside the browser, where it outlives a reload as a real app does.
import { signal } from '@preact/signals';
import { createAccount, type AccountOptions } from './account';
import { createAnswers } from './answers';
import { distort, type Faults } from './faults';
import { ENDINGS, paymentResult, readBill, type PaymentEnding } from './payment';
import { createPhone } from './phone';
import { protocolOf, readRequest, writeDelivery, type Delivery, type Request } from './protocol';
import { TASKS, type Task } from './tasks';

/** How the host reaches its page; `web-view.ts` has the page's side of both. */
export interface WebView {
  deliver: (delivery: Delivery) => void;
  setVisible: (visible: boolean) => void;
}

interface LogEntry {
  id: number;
  at: number;
  from: 'page' | 'host';
  /** The v2 name, whatever the protocol; `unreadable` for what the host could not read. */
  name: string;
  /** The parameters, or the reply's payload. */
  payload: unknown;
  /** As it crossed the bridge. */
  wire: string;
}

export interface HostOptions extends AccountOptions {
  webView: WebView;
  /** The setting of that name. */
  newestApp?: boolean;
  faults?: Faults;
  /** Whether the camera, the scanner and the like return their sample at once. A payment always waits. */
  unattended?: boolean;
}

export type Host = ReturnType<typeof createHost>;

const LOG_LIMIT = 500;

export function createHost(options: HostOptions) {
  const { webView, sandbox, faults = { replies: 'none', token: 'none' } } = options;
  const protocol = protocolOf(options.platform, options.version, options.newestApp);
  const account = createAccount(options, faults);
  const phone = createPhone(webView.setVisible);
  const answers = createAnswers(account, phone);
  const log = signal<LogEntry[]>([]);
  let lastId = 0;

  function record(entry: Omit<LogEntry, 'id' | 'at'>) {
    log.value = [...log.value.slice(1 - LOG_LIMIT), { id: ++lastId, at: Date.now(), ...entry }];
  }

  function deliver(name: string, payload: unknown, { callback, argument }: Delivery) {
    const text = typeof argument === 'string' ? argument : JSON.stringify(argument);
    record({ from: 'host', name, payload, wire: `${callback}(${text})` });
    webView.deliver({ callback, argument });
  }

  /** No payload means failure. */
  function reply({ message: { type, legacy, reply: expected }, id }: Request, payload: unknown) {
    if (!expected) return;
    const outgoing = { type, legacy, id, callback: expected.callback, ok: payload !== undefined };
    const good = writeDelivery(protocol, { ...outgoing, payload: payload ?? {} });
    for (const delivery of distort(good, faults.replies)) {
      if (delivery.afterMs === 0) deliver(type, payload, delivery);
      else setTimeout(() => deliver(type, payload, delivery), delivery.afterMs);
    }
  }

  function announce(type: 'backDevice' | 'initServices', payload: object) {
    const callback = type === 'initServices' ? type : 'resultDataBackToWebkit';
    deliver(type, payload, writeDelivery(protocol, { type, legacy: type, callback, ok: true, payload }));
  }

  function openPayment(request: Request) {
    const bill = readBill(request);
    async function finish({ bank, through, report }: PaymentEnding) {
      const order = bank && bill.orderId && { orderId: bill.orderId, ...bank };
      if (order && through) await sandbox.settle(order, { ...through, ...(await account.renew()) });
      else if (order) await sandbox.settle(order);
      // Only an operator's own API knows a bill, and there may be none to tell.
      else if (bank) await sandbox.settle({ orderId: bill.transId, ...bank }).catch(() => undefined);
      // The page is uncovered before it hears the result: of the two orders, this is the harder for it.
      phone.close();
      if (report) reply(request, paymentResult(request, bill, report));
    }
    phone.open({ kind: 'payment', bill, finish });
  }

  function openTask(request: Request, task: Task) {
    function finish(accepted: boolean) {
      phone.close();
      reply(request, accepted ? task.result : task.refusal);
    }
    phone.open({ kind: 'task', task, finish });
    if (options.unattended) finish(true);
  }

  /** Takes what the page posted. */
  async function receive(text: string) {
    const request = readRequest(text, protocol);
    record({
      from: 'page',
      name: request?.message.type ?? 'unreadable',
      payload: request?.params,
      wire: text,
    });
    if (!request) return;
    const answer = answers[request.message.type];
    const task = TASKS[request.message.type];
    if (answer) {
      // An app that cannot reach its own back end reports failure.
      const payload = await Promise.resolve(answer(request.params)).catch(() => undefined);
      reply(request, payload);
    } else if (task) openTask(request, task);
    else if (request.message.reply?.callback === 'resultPayment') openPayment(request);
  }

  /** The device's back button goes to whatever is on top. */
  async function back() {
    const screen = phone.screen.value;
    if (!screen) announce('backDevice', {});
    else if (screen.kind === 'payment') await screen.finish(ENDINGS.cancel);
    else if (screen.kind === 'task') screen.finish(false);
    else if (screen.kind === 'screen') phone.close();
  }

  /** Hands the page the app's token unasked and, after a preload, the route to show. */
  const initServices = (route?: string) => announce('initServices', { ...account.tokens(), route });

  return { protocol, account, phone, answers, faults, log, receive, back, initServices };
}
