// The console's calls for price lists, codes, and what they sell. What staff type goes as text, and the server reads it.
import {
  array,
  boolean,
  enums,
  integer,
  nullable,
  pattern,
  size,
  string,
  type,
  unknown,
  type Infer,
} from 'superstruct';
import { defineCall, Nothing } from './call';
import { PageRequest, pageShape } from './page';
import { Done, STAFF_API, typed } from './staff';

const planKey = { starts_at: integer(), package_id: integer(), months: integer() };

const ListedPlan = type({
  ...planKey,
  name: string(),
  price: integer(),
  list_price: nullable(integer()),
  recommended: boolean(),
  trial_days: integer(),
});
export type ListedPlan = Infer<typeof ListedPlan>;

export const listPriceLists = defineCall({
  purpose: 'read the price list in force, and then those that are yet to start',
  path: `${STAFF_API}/prices`,
  caller: 'catalogue',
  request: Nothing,
  answer: array(type({ starts_at: integer(), is_in_force: boolean(), plans: array(ListedPlan) })),
});

export const exportPriceList = defineCall({
  purpose: 'download a price list as a workbook that can be edited and imported',
  path: `${STAFF_API}/prices.xlsx`,
  method: 'GET',
  caller: 'catalogue',
  request: type({ starts_at: pattern(string(), /^\d{1,15}$/) }),
  answer: unknown(),
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});

export const savePlan = defineCall({
  purpose: 'change one plan of a price list',
  path: `${STAFF_API}/plan`,
  caller: 'catalogue',
  writes: true,
  request: type({ ...planKey, price: typed, list_price: typed, trial_days: typed, recommended: boolean() }),
  answer: Done,
});

export const dropPriceList = defineCall({
  purpose: 'call off a price list that has not started',
  path: `${STAFF_API}/drop-prices`,
  caller: 'catalogue',
  writes: true,
  request: type({ starts_at: integer() }),
  answer: Done,
});

const kinds = { type: enums(['promotion', 'voucher']), applies_to: enums(['shop', 'subscription']) };

const ListedCode = type({
  ...kinds,
  code: string(),
  title: string(),
  percent: integer(),
  amount: integer(),
  min_subtotal: integer(),
  merchant_id: nullable(string()),
  customer_id: nullable(string()),
  max_uses: nullable(integer()),
  starts_at: nullable(integer()),
  expires_at: nullable(integer()),
  uses: integer(),
  state: enums(['waiting', 'running', 'spent', 'expired']),
});
export type ListedCode = Infer<typeof ListedCode>;

export const listAllCodes = defineCall({
  purpose: 'read the promotion and voucher codes that start with `query`, and their uses',
  path: `${STAFF_API}/codes`,
  caller: 'catalogue',
  request: type({ ...PageRequest.schema, query: typed }),
  answer: pageShape(ListedCode),
});

export const saveCode = defineCall({
  purpose: 'add a code, or change one',
  path: `${STAFF_API}/code`,
  caller: 'catalogue',
  writes: true,
  request: type({
    ...kinds,
    ...{ is_new: boolean(), code: typed, title: size(string(), 0, 200), percent: typed, amount: typed },
    ...{ min_subtotal: typed, max_uses: typed, starts_at: typed, expires_at: typed },
  }),
  answer: Done,
});

const Sales = type({ placed: integer(), sold: integer(), takings: integer(), discount: integer() });
export type Sales = Infer<typeof Sales>;

export const getSalesFunnel = defineCall({
  purpose: "read what came of the last days' subscription orders: purchases, renewals, codes and trials",
  path: `${STAFF_API}/sales-funnel`,
  caller: 'staff',
  request: type({ days: size(integer(), 1, 30) }),
  answer: type({
    /** The first three share out the orders that are no trial. The last two count some of them again. */
    orders: type({ new: Sales, renewal: Sales, change: Sales, discounted: Sales, referred: Sales }),
    /** Of the trials that were started, those that still run unbought, and those that were bought. */
    trials: type({ started: integer(), running: integer(), bought: integer() }),
  }),
});
