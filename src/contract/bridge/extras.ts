// The messages that host apps offer and no customer's screen sends yet. The test page sends them all.
import { boolean, enums, number, string, type, type Infer } from 'superstruct';
import { flag, maybe, numeric, text } from '../fields';
import type { Shape } from '../json';
import type { NewBill, PaymentV1, PaymentV2 } from '../payment';
import { carrying, paymentReply } from './pay';
import { defineMessage, LIMITS } from './message';

const data = <Reply>(shape: Shape<Reply>, limit: number) =>
  ({ shape, callback: 'resultDataBackToWebkit', limit }) as const;

/** `image` is a `data:` address. */
const photo = { shape: type({ image: text }), callback: 'resultIdentityCard', limit: LIMITS.person } as const;

const contract = { contractId: string(), contractNo: string() };

const DocumentType = enums(['cmnd_before', 'cmnd_after', 'store_1', 'store_2', 'store_3']);
export type DocumentType = Infer<typeof DocumentType>;

export const paymentNewBill = defineMessage({
  type: 'paymentNewBill',
  purpose: 'takes the payment of bills and receipts',
  params: carrying<NewBill>('NewBill'),
  reply: paymentReply,
});

export const paymentWebView = defineMessage({
  type: 'paymentWebView',
  purpose: 'takes a payment of any of the three kinds',
  params: carrying<PaymentV1 | PaymentV2 | NewBill>('PaymentV1, PaymentV2 or NewBill'),
  reply: paymentReply,
});

export const currentPayment = defineMessage({
  type: 'current_payment',
  purpose: 'collects what is due on a contract',
  params: type({ ...contract, service_type: string() }),
  reply: paymentReply,
});

export const callContract = defineMessage({
  type: 'callContract',
  purpose: 'shows that contract',
  params: type(contract),
});

export const callScreenListContract = defineMessage({
  type: 'callScreenListContract',
  aliases: ['contract'],
  purpose: 'lets the customer choose a contract',
  reply: data(type({ contractId: text, contractNo: text }), LIMITS.person),
});

export const otp = defineMessage({
  type: 'otp',
  purpose: 'takes a one-time code',
  params: type({ phone: string() }),
  reply: { shape: type({ otp: text }), callback: 'resultOTP', limit: LIMITS.person },
});

export const loading = defineMessage({
  type: 'loading',
  purpose: 'shows (1) or hides (0) its spinner',
  params: type({ showLoading: enums([0, 1]) }),
});

export const statusbar = defineMessage({
  type: 'statusbar',
  purpose: 'lets the page extend under the status bar, or not',
  params: type({ isOccupy: boolean() }),
});

export const operationComplete = defineMessage({
  type: 'operationComplete',
  legacy: 'successNoti',
  aliases: ['successNoti'],
  purpose: 'shows a success notice',
  params: type({ message: string() }),
});

export const takePhoto = defineMessage({
  type: 'takePhoto',
  purpose: 'photographs a document, and gives it as a data: address',
  params: type({ typeDocument: DocumentType }),
  reply: photo,
});

export const takePhotoResize = defineMessage({
  type: 'takePhotoResize',
  aliases: ['camera', 'callCamera'],
  purpose: 'takes a photo',
  reply: photo,
});

export const scanOcr = defineMessage({
  type: 'scanOcr',
  purpose: 'photographs a document and reads it',
  reply: { ...photo, shape: type({ image: text, text }) },
});

export const scanCode = defineMessage({
  type: 'scanCode',
  purpose: 'scans a QR code or a barcode',
  reply: { shape: type({ code: text }), callback: 'resultScanCode', limit: LIMITS.person },
});

export const speechRecognizer = defineMessage({
  type: 'speechRecognizer',
  purpose: 'takes dictation',
  reply: data(type({ text }), LIMITS.person),
});

export const shaking = defineMessage({
  type: 'shaking',
  legacy: 'startShaking',
  purpose: 'counts shakes',
  params: type({ duration: number(), max_shake: number(), animation_shake: number() }),
  reply: { shape: type({ count: maybe(numeric) }), callback: 'resultGame', limit: LIMITS.person },
});

export const audio = defineMessage({
  type: 'audio',
  purpose: 'plays a sound',
  params: type({ url: string() }),
});

export const download = defineMessage({
  type: 'download',
  purpose: 'saves a file',
  params: type({ url: string(), fileName: string(), fileType: enums(['pdf', 'png', 'jpg', 'xlsx', 'doc']) }),
  reply: data(type({ saved: flag }), LIMITS.slow),
});

export const shareApp = defineMessage({
  type: 'shareApp',
  purpose: 'shares that store link',
  params: type({ data: string() }),
});

export const phoneBook = defineMessage({
  type: 'phoneBook',
  legacy: 'PhoneBook',
  purpose: 'lets the customer choose a contact',
  reply: { shape: type({ name: text, phone: text }), callback: 'resultPhoneBook', limit: LIMITS.person },
});

export const saveAddressPhone = defineMessage({
  type: 'saveAddressPhone',
  purpose: 'saves a contact',
  params: type({ name: string(), phone: string() }),
});

export const getLocation = defineMessage({
  type: 'getLocation',
  aliases: ['location'],
  purpose: 'gives the position',
  reply: data(type({ latitude: numeric, longitude: numeric }), LIMITS.slow),
});

export const checkApp = defineMessage({
  type: 'checkApp',
  purpose: 'says whether another app is there',
  params: type({ app: string() }),
  reply: data(type({ installed: flag }), LIMITS.quick),
});

export const checkAccessPermission = defineMessage({
  type: 'checkAccessPermission',
  purpose: 'checks a permission, and asks for it if need be',
  params: type({ permission: string() }),
  reply: data(type({ granted: flag }), LIMITS.person),
});

export const addCache = defineMessage({
  type: 'addCache',
  purpose: 'stores a text until clearCache',
  params: type({ key: string(), value: string() }),
});

export const cacheManagement = defineMessage({
  type: 'cacheManagement',
  aliases: ['storage'],
  purpose: 'gives that text back, or an empty one',
  params: type({ key: string() }),
  reply: data(type({ value: text }), LIMITS.quick),
});

export const EXTRAS = [
  paymentNewBill,
  paymentWebView,
  currentPayment,
  callContract,
  callScreenListContract,
  otp,
  loading,
  statusbar,
  operationComplete,
  takePhoto,
  takePhotoResize,
  scanOcr,
  scanCode,
  speechRecognizer,
  shaking,
  audio,
  download,
  shareApp,
  phoneBook,
  saveAddressPhone,
  getLocation,
  checkApp,
  checkAccessPermission,
  addCache,
  cacheManagement,
];
