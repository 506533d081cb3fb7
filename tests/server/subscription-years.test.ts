// Years of one account, in any order, through the real server and a real receiver.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordRefund } from '../../server/orders/staff-actions';
import { DAY } from '../../server/platform/clock';
import { contextOf } from '../../server/platform/services';
import { describeSubscription } from '../../server/sellers/subscription/events';
import { formatDateTime } from '../../src/contract/rules/dates';
import { startEventReceiver } from '../support/receivers';
import { asStaff } from './gateway-steps';
import { loadFile } from './load-file';
import { TRIAL } from './offer-steps';
import { operatorOn } from './operator-steps';
import { onContract, standalone } from './orders';
import { open } from './outbox-steps';

const MONTH = 30.44;
/** In days. Calendar months differ in length, and a period that moves up falls on other months. */
const SLACK = 4;
const STEPS = `buy buy buy change refund refund wait wait wait extend activate activate suspend resume resume
  change-login change-email move contract terminate import autoPay`.split(/\s+/);

const FILE_HEADER = 'contract_no,phone,package_id,months,expires_at';

let serial = 0;
const newPhone = () => `0955${100_000 + ++serial}`;

/** Each step says how many days the account must then have left, as the least and the most. */
class Life {
  phone = newPhone();
  orders = [];
  /** Days that start once the account is activated, and days that changes of package have cost. */
  owed = 0;
  forfeited = 0;

  constructor(api, operator, customer) {
    Object.assign(this, { api, operator, customer });
  }

  async look() {
    const { status, detail } = await this.operator.ask('subscriptions/get', { phone: this.phone });
    const { now } = await contextOf(this.api.services);
    const daysTo = (time) => Math.max((Date.parse(time) - now) / DAY, 0);
    if (status !== 1) return { left: 0, isGone: true };
    return { ...detail, daysTo, left: detail.expires_at ? daysTo(detail.expires_at) : this.owed };
  }

  async buy(before, number, isChange = false) {
    const months = [3, 6, 12][number % 3];
    const isNew = before.isGone || ['closed', 'terminated'].includes(before.phase);
    if (before.phase === 'terminated') this.phone = newPhone();
    const packageId = isChange ? (before.package_id === 3903 ? 3901 : 3903) : before.package_id;
    const { ObjId } =
      (await this.customer.service('get_list_contracts')).detail.find(
        ({ ObjContract }) => ObjContract === before.contract_no,
      ) ?? {};
    const { status, detail } = await (isNew
      ? this.customer.service(
          'create_sa_order',
          standalone(this.phone, { package: { subServiceId: 3903, prePaid: months } }),
        )
      : this.customer.service(
          'create_order',
          onContract(ObjId, isChange ? 2 : 3, this.phone, packageId, months),
        ));
    expect(status === 1).toBe(isNew || (before.status === 'active' && before.phase !== 'waiting'));
    if (status !== 1) return [before.left];
    await Promise.all([this.api.pay(detail.order_id), this.api.pay(detail.order_id)]);
    if (isNew) Object.assign(this, { orders: [], owed: months * MONTH, forfeited: 0 });
    const kinds = before.periods?.filter(({ kind, refunded_at }) => kind !== 'granted' && !refunded_at);
    const forfeits = isChange && !isNew && kinds.at(-1)?.kind !== 'trial';
    if (forfeits) this.forfeited += before.left;
    await this.bought({ id: detail.order_id, months, isChange: forfeits, before });
    const left = (isNew || forfeits ? 0 : before.left) + months * MONTH;
    return [left - SLACK, left + SLACK];
  }

  async bought(sale) {
    this.orders.push({ ...sale, order_code: (await this.look()).periods.at(-1).order_code });
  }

  async trial() {
    await this.customer.service('create_sa_order', standalone(this.phone, TRIAL));
    return [(this.owed = 7)];
  }

  /** A file whose expiry is that many days from now, which is no news if the account has as many. */
  async import(before, days) {
    if (before.isGone) return [0];
    const { now } = await contextOf(this.api.services);
    const row = [before.contract_no, this.phone, before.package_id, 3, formatDateTime(now + days * DAY)];
    const summary = await loadFile(this.api, 'subscriptions', `${FILE_HEADER}\n${row.join()}`);
    const isLater = before.expires_at && days > before.left && !summary.includes('days that were refunded');
    return [isLater ? days : before.left];
  }

  /** Lives on to the day of collection, and pays whatever is then asked for. */
  async autoPay(before) {
    if (!before.expires_at || before.left < 25) return [before.left];
    await this.operator.ask('subscriptions/auto-pay', { phone: this.phone, on: true });
    await this.wait(before, before.left - 21);
    await this.wait(before, 20);
    const asked = this.api.db.selectFrom('collections').selectAll().where('state', '=', 'requested');
    const due = await asked.where('subscription_id', '=', before.subscription_id).executeTakeFirst();
    if (!due) return [1];
    await this.api.pay(due.order_id);
    await this.bought({ id: due.order_id, months: due.months, isChange: false, before });
    return [1 + due.months * MONTH - SLACK, 1 + due.months * MONTH + SLACK];
  }

  change(before, number) {
    return this.buy(before, number, true);
  }

  async refund(before, number) {
    const [order] = before.isGone ? [] : this.orders.splice(number % this.orders.length, 1);
    if (!order) return [before.left];
    await asStaff(this.api, recordRefund, order.id);
    if (!before.expires_at) return [(this.owed -= order.months * MONTH)];
    const { starts_at, ends_at } = before.periods.find(({ order_code }) => order_code === order.order_code);
    const left = before.left - (ends_at ? before.daysTo(ends_at) - before.daysTo(starts_at) : 0);
    // With nothing added or refunded since, all that the change had cost must be back.
    const isLatest = order.isChange && before.periods.at(-1).order_code === order.order_code;
    const refunds = ({ periods }) => periods.filter(({ refunded_at }) => refunded_at).length;
    if (isLatest && refunds(before) === refunds(order.before))
      return [before.daysTo(order.before.expires_at)];
    return [left - SLACK, left + SLACK + (order.isChange ? this.forfeited : 0)];
  }

  async wait(before, number) {
    await this.api.post('/sandbox/clock', { advanceDays: number });
    await this.api.work('expiry');
    return [before.expires_at === null ? before.left : Math.max(before.left - number, 0)];
  }

  async contract(before, number) {
    const status = ['active', 'active', 'suspended', 'terminated'][number % 4];
    if (!before.isGone) await this.putContract(before.contract_no, status);
    return [before.left];
  }

  putContract(contract_no, status) {
    const { customerId: customer_id, phone } = this.customer;
    return this.operator.get('contracts', {
      contract_no,
      customer_id,
      phone,
      status,
      fullname: 'Mẫu',
      address: 'Số 1',
    });
  }

  /** Every call is made twice, as by a system that has lost the answer. */
  async operate(name, before, days) {
    const [new_phone, contract_no] = [newPhone(), `DOI${serial}`];
    if (name === 'move') await this.putContract(contract_no, 'active');
    const asked = {
      phone: this.phone,
      reason: 'Mẫu',
      days,
      new_phone,
      contract_no,
      email: `k${serial}@example.com`,
    };
    const ask = () => this.operator.ask(`subscriptions/${name}`, asked, { 'Idempotency-Key': contract_no });
    const [{ status, http }] = [await ask(), await ask()];
    expect(http).toBe(200);
    if (status !== 1) return [before.left];
    if (name === 'change-login') this.phone = new_phone;
    if (name !== 'extend') return [before.left];
    this.owed += days;
    return [before.left + days];
  }
}

const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.integer({ min: 1, max: 300 }), fc.boolean()), {
  minLength: 30,
  maxLength: 40,
});

test('paid days are never lost or doubled, and a receiver of late and repeated events ends in our state', async () => {
  let answer;
  const receiver = await startEventReceiver(() => answer);
  const api = await open(receiver);
  const operator = await operatorOn(api);

  async function live(first, chosen, delays) {
    await api.post('/sandbox/clock', { reset: true });
    const life = new Life(api, operator, await api.signIn());
    for (const [step, number, isPrompt] of [[first, 2, true], ...chosen]) {
      const before = await life.look();
      const [least, most = least] = await (life[step]?.(before, number) ??
        life.operate(step, before, number));
      answer = isPrompt ? 204 : 202;
      await api.work('events');
      const after = await life.look();
      // What is owed is counted in average months, and the activation turns them into real ones.
      const slack = before.expires_at ? 0.01 : SLACK;
      expect(after.left, step).toBeGreaterThanOrEqual(least - slack);
      expect(after.left, step).toBeLessThanOrEqual(most + slack);
    }

    const events = receiver.tries
      .splice(0)
      .filter(({ data }) => data.customer_id === life.customer.customerId && data.version);
    const arrivals = [...events, ...events].map(({ data }, index) => ({
      data,
      at: delays[index % delays.length],
    }));
    const theirs = new Map();
    for (const { data } of arrivals.sort((a, b) => a.at - b.at))
      if (data.version >= (theirs.get(data.subscription_id)?.version ?? 0))
        theirs.set(data.subscription_id, data);
    expect(theirs.size).toBeGreaterThan(0);
    for (const [id, account] of theirs) {
      const { version, ...ours } = await describeSubscription(await contextOf(api.services), id);
      expect(account).toMatchObject(ours.status === 'terminated' ? { status: 'terminated' } : ours);
      expect(account.version).toBeLessThanOrEqual(version);
    }
  }

  const delays = fc.array(fc.nat(), { minLength: 97, maxLength: 97 });
  await fc.assert(fc.asyncProperty(fc.constantFrom('buy', 'trial'), steps, delays, live), {
    seed: 29,
    numRuns: Number(process.env.YEARS_RUNS ?? 6),
    endOnFailure: true,
  });
}, 600_000);
