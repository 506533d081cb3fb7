// The `detail` of each answer in the purchase module. Dates are `dd/mm/yyyy HH:mm` in Vietnam time.
import { type, type Infer } from 'superstruct';
import { flag, list, maybe, numeric, text } from './fields';

/** `get_list_contracts` answers a list of these. */
export const Contract = type({
  ObjId: numeric,
  ObjContract: text,
  FullName: text,
  PhoneSMS: text,
  EmailRef: text,
  BillingAddress: text,
  /** Our addition, optional: the holder's citizen ID or old ID card, for the search box. */
  IdNumber: text,
  ObjLocationId: maybe(numeric),
});
/** With the fields that a server sends and no page reads. */
export type Contract = Infer<typeof Contract> &
  Partial<Record<'Status' | 'StatusName' | 'ObjAddressNo', string>> &
  Partial<Record<'ObjDistrictId' | 'ObjWardId' | 'ObjStreetId', number>>;

export const CurrentPackage = type({
  PhoneNumber: text,
  Email: text,
  SubServiceId: maybe(numeric),
  PackageName: text,
  ToDate: text,
});
export type CurrentPackage = Infer<typeof CurrentPackage>;

/** `check_contract`. `status_name` is BUY_MORE, UPGRADE, RENEWAL, NOT_ACTIVATED, or anything else for "see msg". */
export const ContractCheck = type({ status_name: text, data: maybe(CurrentPackage), msg: text });
export type ContractCheck = Infer<typeof ContractCheck>;

export const Plan = type({ PrePaid: numeric, PriceVAT: numeric, Title: text });
export type Plan = Infer<typeof Plan>;

/** `get_list_services` and `get_list_sa_services` answer a list of these. */
export const Package = type({
  SubServiceName: text,
  SubServiceId: numeric,
  SalesPolicyServices: list(Plan),
});
export type Package = Infer<typeof Package> & Partial<Record<'ServiceId' | 'SubServiceTypeId', number>>;

/** `order_history` answers a list of these, newest first. */
export const PastOrder = type({
  orderCode: text,
  title: text,
  phone: text,
  mail: text,
  dateTime: text,
  totalCost: numeric,
  paymentStatus: text,
});
export type PastOrder = Infer<typeof PastOrder>;

export const ServiceInfo = type({
  contractNo: text,
  /** 1 awaiting activation, 2 active, 3 about to expire, 4 expired. */
  status: maybe(numeric),
  statusLabel: text,
  packageName: text,
  packageMonth: maybe(numeric),
  expire: text,
  isValid: flag,
  objectId: maybe(numeric),
  subServiceId: maybe(numeric),
});
export type ServiceInfo = Infer<typeof ServiceInfo>;

/** `detail`. */
export const Subscription = type({
  registerInfo: maybe(type({ phone: text, email: text })),
  serviceInfo: maybe(ServiceInfo),
});
export type Subscription = Infer<typeof Subscription>;

/** The five-device package, and its plan in months. */
export const DEFAULT_PACKAGE = 3903;
export const DEFAULT_MONTHS = 3;

/** The `order_type` of `create_order`. */
export const ORDER_TYPE = { new: 1, change: 2, renewal: 3 } as const;

/** The `detail.reason` of an order that is refused because its phone already holds a package. */
export const PHONE_IN_USE = 'PHONE_IN_USE';
