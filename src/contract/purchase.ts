// What the purchase module reads. Dates are `dd/mm/yyyy HH:mm` in Vietnam time.
import { nullable, string, type, unknown, type Infer } from 'superstruct';
import { defineCall, Nothing, SERVICE_PATH } from './call';
import {
  anyCase,
  flag,
  list,
  maybe,
  numeric,
  numericId,
  present,
  requiredFlag,
  requiredText,
  status,
  text,
} from './fields';
import { paging } from './page';
import { orderStanding } from './payment';

export const Contract = type({
  ObjId: numeric,
  ObjContract: requiredText,
  FullName: text,
  PhoneSMS: text,
  EmailRef: text,
  BillingAddress: text,
  /** Our addition, optional: the holder's citizen ID or old ID card, for the search box. */
  IdNumber: text,
  ObjLocationId: maybe(numeric),
  /** Our addition: the package that it has, if any. */
  PackageName: maybe(text),
  /** Our addition: the phone that uses that package. */
  PackagePhone: maybe(text),
});
/** With the fields that a server sends and no page reads. */
export type Contract = Infer<typeof Contract> &
  Partial<Record<'Status' | 'StatusName' | 'ObjAddressNo', string>> &
  Partial<Record<'ObjDistrictId' | 'ObjWardId' | 'ObjStreetId', number>>;

export const Company = type({ company: text, tax_code: text, address: text, email: text });

export const CurrentPackage = type({
  PhoneNumber: text,
  Email: text,
  SubServiceId: maybe(numeric),
  PackageName: text,
  ToDate: text,
  /** Our addition: what an order sends back as `revision`. */
  Revision: maybe(text),
  /** Our addition: it is on a free trial, whose days no purchase forfeits. */
  Trial: maybe(flag),
  /** Our addition, for a holder, who has no list of contracts. */
  ContractNo: maybe(text),
  /** Our additions, under `last_invoice`: the invoice that is issued unasked, and the company on the caller's last order. */
  Invoice: maybe(type({ name: text, address: text, email: text })),
  LastCompany: maybe(Company),
});
export type CurrentPackage = Infer<typeof CurrentPackage>;

/** `status_name` is BUY_MORE, UPGRADE, RENEWAL, NOT_ACTIVATED, or anything else for "see msg". */
export const ContractCheck = type({ status_name: status, data: maybe(CurrentPackage), msg: text });
export type ContractCheck = Infer<typeof ContractCheck>;

export const Plan = type({
  PrePaid: numeric,
  PriceVAT: numeric,
  Title: text,
  /** Our addition: the form marks this plan and starts on it. */
  Recommended: maybe(flag),
  /** Our addition, under the capability `list_price`: the price before a sale. */
  ListPrice: maybe(numeric),
});
export type Plan = Infer<typeof Plan>;

export const Package = type({
  SubServiceName: requiredText,
  SubServiceId: numeric,
  SalesPolicyServices: list(Plan),
  /** Our addition, under the capability `trial`: the free days that this customer can have. */
  TrialDays: maybe(numeric),
});
export type Package = Infer<typeof Package> & Partial<Record<'ServiceId' | 'SubServiceTypeId', number>>;

export const PastOrder = type({
  orderCode: text,
  title: text,
  phone: text,
  mail: text,
  dateTime: text,
  totalCost: numeric,
  paymentStatus: present(anyCase),
  ...orderStanding,
  order_id_payment: maybe(text),
  /** When its money came. */
  paidAt: maybe(text),
  months: maybe(numeric),
  invoice: maybe(type({ name: text, address: text, taxCode: maybe(text), email: maybe(text) })),
});
export type PastOrder = Infer<typeof PastOrder>;

export const ServiceInfo = type({
  contractNo: text,
  /** 1 awaiting activation, 2 active, 3 about to expire, 4 expired. */
  status: numeric,
  statusLabel: text,
  packageName: text,
  packageMonth: maybe(numeric),
  expire: text,
  isValid: requiredFlag,
  objectId: maybe(numeric),
  subServiceId: maybe(numeric),
});
export type ServiceInfo = Infer<typeof ServiceInfo>;

const AutoPay = type({
  /** OFF, ON, or where the next renewal stands: ANNOUNCED, REQUESTED, FAILED or REFUNDED. */
  state: status,
  /** Whether the caller is the payer, whose mandate it is. */
  canManage: flag,
  /** What is collected, and from which `dd/mm/yyyy`. */
  amount: maybe(numeric),
  date: maybe(text),
});
export type AutoPay = Infer<typeof AutoPay>;

export const Subscription = type({
  registerInfo: maybe(type({ phone: text, email: text })),
  serviceInfo: nullable(ServiceInfo),
  /** Our addition, under `auto_pay`. */
  autoPay: maybe(AutoPay),
  /** Our addition: all of the customer's, the main one first. */
  subscriptions: maybe(list(type({ ...ServiceInfo.schema, objectId: numeric, phone: text }))),
});
export type Subscription = Infer<typeof Subscription>;

/** The five-device package. */
export const DEFAULT_PACKAGE = 3903;

/** The `detail.reason` of an order that is refused because its phone already holds a package. */
export const PHONE_IN_USE = 'PHONE_IN_USE';

const OnContract = type({ ObjId: numericId });

/** A refusal means "not registered". `objId`, our addition, picks one of several by its contract. */
export const getSubscription = defineCall({
  purpose: 'see and manage the subscription',
  path: SERVICE_PATH,
  event: 'detail',
  caller: 'customer',
  since: 'subscriptionDetail',
  request: type({ objId: maybe(numericId) }),
  answer: Subscription,
});

export const listContracts = defineCall({
  purpose: 'start a purchase, and choose a contract',
  path: SERVICE_PATH,
  event: 'get_list_contracts',
  caller: 'customer',
  request: Nothing,
  answer: list(Contract),
});

export const checkContract = defineCall({
  purpose: 'learn what can be bought on a contract',
  path: SERVICE_PATH,
  event: 'check_contract',
  caller: 'customer',
  request: OnContract,
  answer: ContractCheck,
});

/** The statuses 1, 2 and 3 all allow an order. */
export const checkPhone = defineCall({
  purpose: 'learn whether a phone can take a new package',
  path: SERVICE_PATH,
  event: 'check_phone_nb',
  caller: 'customer',
  bare: true,
  request: type({ phoneNb: string() }),
  answer: type({ status: numeric, msg: text }),
});

export const listPackages = defineCall({
  purpose: 'see the packages and their prices',
  path: SERVICE_PATH,
  event: 'get_list_sa_services',
  caller: 'customer',
  request: Nothing,
  answer: list(Package),
});

export const listContractPackages = defineCall({
  purpose: 'see the packages and prices for a contract',
  path: SERVICE_PATH,
  event: 'get_list_services',
  caller: 'customer',
  request: OnContract,
  answer: list(Package),
});

/** The newest first. */
export const getHistory = defineCall({
  purpose: 'see the order history',
  path: SERVICE_PATH,
  event: 'order_history',
  caller: 'customer',
  phoneField: 'sessionPhone',
  request: type({ sessionPhone: unknown(), ...paging }),
  answer: list(PastOrder),
});

/** The `detail.reason` of an order for a subscription that has changed since the customer was shown it. */
export const OUT_OF_DATE = 'OUT_OF_DATE';
