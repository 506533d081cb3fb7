import { ok } from '../../support/fake-api';
import { fakeHost } from '../../support/fake-host';
import { BUY, openPage } from '../../support/open-page';

export const packageOf = (id, devices) => ({
  SubServiceId: id,
  SubServiceName: `Gói ${devices} thiết bị`,
  SalesPolicyServices: [1, 3, 12].map((months) => ({
    PrePaid: months,
    PriceVAT: devices * months * 10_000,
    Title: `${months} tháng`,
  })),
});

export const packages = [packageOf(3901, 1), packageOf('3903', 5), packageOf(3904, 10)];

export const contracts = [
  {
    ObjId: 11,
    ObjContract: 'HD011',
    FullName: 'Khách Mẫu',
    PhoneSMS: '0900000011',
    EmailRef: 'hd@example.com',
    BillingAddress: '1, Đường A, Phường B, Hà Nội',
    ObjLocationId: 1,
  },
  {
    ObjId: '12',
    ObjContract: 'HD012',
    PhoneSMS: '0900000012',
    IdNumber: '841234567',
    BillingAddress: '2 Đường C',
  },
];

export const current = {
  PhoneNumber: '0900000021',
  Email: 'goi@example.com',
  SubServiceId: '3904',
  PackageName: 'Gói 10 thiết bị',
  ToDate: '05/03/2030 00:00',
};

const serviceInfo = {
  contractNo: 'HD011',
  status: 2,
  statusLabel: 'Nhãn',
  packageName: 'Gói 10 thiết bị',
  packageMonth: 3,
  expire: '05/03/2030 00:00',
  isValid: true,
  objectId: 11,
  subServiceId: 3904,
};

export const subscription = (changes = {}) =>
  ok({
    registerInfo: { phone: '0900000021', email: 'goi@example.com' },
    serviceInfo: { ...serviceInfo, ...changes },
  });

export const past = (fields) => ({ orderCode: 'DH1', phone: '0900000021', totalCost: 1, ...fields });

export const offersCompany = ok({ customerId: 7, phone: '0900000001', capabilities: ['company_invoice'] });

export const payload = { order_id: 'O1', trans_id: 'O1', unknown_field: [1] };

const usual = {
  home: ok({ register: 1, survey: 1 }),
  get_list_contracts: ok(contracts),
  check_contract: ok({ status_name: 'UPGRADE', data: current }),
  get_list_sa_services: ok(packages),
  get_list_services: ok(packages),
  check_phone_nb: ok(null),
  create_sa_order: ok(payload),
  create_order: ok(payload),
  get_order_code: ok({ payment_status: 'SUCCESS', orderCode: 'DH1' }),
  order_history: ok([]),
  detail: subscription(),
};

export const open = (route, answers = {}, version = '9.1.0') =>
  openPage({ path: `${BUY}/${route}`, answers: { ...usual, ...answers }, host: fakeHost({ version }) });
