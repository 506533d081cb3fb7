// The staff console's calls: signing in, finding a caller, and the audit trail. Times are milliseconds since 1970.
import {
  array,
  boolean,
  enums,
  integer,
  literal,
  nullable,
  optional,
  size,
  string,
  type,
  type Infer,
} from 'superstruct';
import { defineCall, Nothing } from './call';
import { ORDER_STATES } from './order-state';
import { pageShape, paging } from './page';
import { FULFILMENT_STEPS } from './rules/fulfilment';

/** Pages and calls alike lie under this, so that one rule of a proxy hides them all. */
export const STAFF_PATH = '/staff';
export const STAFF_API = `${STAFF_PATH}/api`;
export const STAFF_COOKIE = 'staff_session';

export const ROLES = ['support', 'finance', 'catalogue', 'admin'] as const;
export type Role = (typeof ROLES)[number];
/** A role, or `staff` for any of them. */
export type Needed = Role | 'staff';

/** `finance` may also do what `support` may, and `admin` everything. `catalogue` sees no customer and no order. */
export const mayActAs = (role: Role, needed: Needed) =>
  role === needed || role === 'admin' || needed === 'staff' || (role === 'finance' && needed === 'support');

export const LONGEST_PASSWORD = 200;
export const LONGEST_TYPED = 100;
export const typed = size(string(), 0, LONGEST_TYPED);
export const Done = literal(null);

const Account = type({ name: string(), role: enums(ROLES) });
export type Account = Infer<typeof Account>;

export const getSession = defineCall({
  purpose: 'learn who is signed in to the console, if anybody',
  path: `${STAFF_API}/session`,
  caller: 'anyone',
  request: Nothing,
  answer: type({
    account: nullable(Account),
    brand: type({ provider: string(), color: string(), logo: string() }),
    today: string(),
    sandbox: boolean(),
    /** Absent where all are on. */
    areas: optional(array(string())),
    /** Areas that are left out, but still owe a customer something. */
    unfinished: array(string()),
  }),
});

export const signIn = defineCall({
  purpose: "sign in to the console, which sets the session's cookie",
  path: `${STAFF_API}/sign-in`,
  caller: 'anyone',
  writes: true,
  request: type({ name: typed, password: size(string(), 0, LONGEST_PASSWORD) }),
  answer: Done,
});

export const signInAsSample = defineCall({
  purpose: "sign in to the console with a role's sample account",
  path: `${STAFF_API}/sample-sign-in`,
  caller: 'anyone',
  writes: true,
  sandbox: true,
  request: type({ role: enums(ROLES) }),
  answer: Done,
});

export const signOut = defineCall({
  purpose: 'sign out of the console',
  path: `${STAFF_API}/sign-out`,
  caller: 'staff',
  writes: true,
  request: Nothing,
  answer: Done,
});

/** Why an order was closed, or why money was not simply delivered. */
export const CAUSES = [
  ...([
    'cancelled',
    'replaced',
    'superseded',
    'sold_out',
    'code_spent',
    'phone_in_use',
    'undeliverable',
  ] as const),
  ...([
    'refunded_at_gateway',
    'unmatched',
    'taken_back',
    'paid_twice',
    'wrong_amount',
    'unknown_order',
  ] as const),
];
export type Cause = (typeof CAUSES)[number];

export const OrderSummary = type({
  code: string(),
  customer_id: string(),
  title: string(),
  amount: integer(),
  /** Null where nothing is paid in advance. */
  state: nullable(enums(ORDER_STATES)),
  cause: nullable(enums(CAUSES)),
  /** That of a second payment, or one of a wrong amount. */
  extra_state: nullable(enums(['PAID', 'REVIEW', 'REFUNDING', 'REFUNDED'])),
  part_refunded: integer(),
  part_owed: integer(),
  fulfilment: nullable(enums(FULFILMENT_STEPS)),
  created_at: integer(),
});
export type OrderSummary = Infer<typeof OrderSummary>;

export const Person = type({
  id: string(),
  fullname: string(),
  phone: string(),
  email: string(),
  address: string(),
});
export type Person = Infer<typeof Person>;

export const Visit = type({
  code: string(),
  customer_id: string(),
  service: string(),
  starts_at: integer(),
  fullname: string(),
  phone: string(),
  address: string(),
  note: string(),
  status: enums(['BOOKED', 'CANCELLED']),
});
export type Visit = Infer<typeof Visit>;

export const search = defineCall({
  purpose:
    "find customers and orders by a phone, a code, a gateway's transaction, a contract or a customer's id",
  path: `${STAFF_API}/search`,
  caller: 'support',
  request: type({ query: typed }),
  answer: type({ customers: array(Person), orders: array(OrderSummary) }),
});

export const PHASES = ['waiting', 'running', 'expiring', 'locked', 'closed', 'terminated'] as const;

export const getCustomer = defineCall({
  purpose: "read a customer's details and appointments",
  path: `${STAFF_API}/customer`,
  caller: 'support',
  request: type({ id: typed }),
  answer: type({
    customer: Person,
    appointments: array(Visit),
  }),
});

export const STAFF_ACTIONS = {
  'signed in': 'Đăng nhập',
  'sign-in failed': 'Đăng nhập sai',
  'signed out': 'Đăng xuất',
  'account added': 'Thêm tài khoản',
  'account disabled': 'Khóa tài khoản',
  'account enabled': 'Mở khóa tài khoản',
  'password set': 'Đặt lại mật khẩu',
  'role set': 'Đổi vai trò',
  'key added': 'Thêm khóa API',
  'key revoked': 'Thu hồi khóa API',
  delivered: 'Giao đơn hàng',
  refunded: 'Hoàn tiền qua cổng',
  'refund recorded': 'Ghi nhận đã hoàn tiền',
  'refund stopped': 'Dừng hoàn tiền qua cổng',
  'gateway asked': 'Hỏi lại cổng',
  'attempt paid': 'Ghi nhận cổng đã thu tiền',
  'attempt unpaid': 'Ghi nhận cổng không thu tiền',
  retried: 'Gửi lại',
  'invoice issued': 'Ghi số hóa đơn',
  'advice given': 'Đã gọi tư vấn',
  fulfilled: 'Cập nhật giao hàng',
  corrected: 'Sửa sai sót',
  'payout recorded': 'Ghi nhận chi trả hoa hồng',
  'price set': 'Sửa gói cước',
  'prices dropped': 'Hủy bảng giá',
  'code added': 'Thêm mã giảm giá',
  'code changed': 'Sửa mã giảm giá',
  'link made': 'Tạo liên kết',
  'subscription added': 'Thêm gói dịch vụ',
  'activation confirmed': 'Xác nhận kích hoạt',
  'activation resent': 'Gửi lại kích hoạt',
  'days granted': 'Tặng ngày sử dụng',
  'expiry imported': 'Gia hạn theo tệp nhập',
  'auto-pay on': 'Bật tự động gia hạn',
  'auto-pay off': 'Tắt tự động gia hạn',
  'subscription suspended': 'Tạm ngưng gói',
  'subscription resumed': 'Mở lại gói',
  'subscription terminated': 'Chấm dứt gói',
  'subscription moved': 'Chuyển gói sang hợp đồng khác',
  'data exported': 'Xuất dữ liệu khách hàng',
  'data erased': 'Xóa dữ liệu khách hàng',
  'login changed': 'Đổi số đăng nhập',
  'email changed': 'Đổi email của gói',
  'contract changed': 'Hợp đồng của gói thay đổi',
  exported: 'Xuất bảng tính',
  imported: 'Nhập tệp',
};
export type StaffAction = keyof typeof STAFF_ACTIONS;

const Action = enums(Object.keys(STAFF_ACTIONS) as StaffAction[]);

export const AuditEntry = type({
  id: integer(),
  /** Null for the command line, and for a failed sign-in under a name that no account has. */
  account: nullable(string()),
  action: Action,
  order_code: nullable(string()),
  detail: string(),
  created_at: integer(),
});

export const listAuditTrail = defineCall({
  purpose: 'read what staff have done, newest first',
  path: `${STAFF_API}/audit`,
  caller: 'admin',
  /** Each filter that is given must hold. Both days count. */
  request: type({
    ...paging,
    account: optional(typed),
    action: optional(Action),
    order_code: optional(typed),
    from: optional(typed),
    to: optional(typed),
  }),
  answer: pageShape(AuditEntry),
});
