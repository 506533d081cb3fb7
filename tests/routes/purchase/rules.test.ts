import { expect, test } from 'vitest';
import { ruleFor } from '../../../routes/purchase/detail/status-rules';
import { hasErrors, orderRequest } from '../../../routes/purchase/order/order-rules';
import { currentPackageId, pickOffer } from '../../../routes/purchase/package/offer';
import { readTerms } from '../../../src/checkout/terms';
import { termsText } from '../../../src/checkout/terms-text';
import { remainingTime } from '../../../src/format/remaining-time';
import { phoneCheckOutcome } from '../../../src/checkout/inspect-sale';

const good = { phone: '0912345678', email: '' };
const bad = { phone: '0912', email: '' };
const current = { SubServiceId: 3903, PhoneNumber: '0900000021', Email: '' };
const packages = [3901, 3903, 3904].map((SubServiceId) => ({
  SubServiceId,
  SalesPolicyServices: [{ PrePaid: 1 }, { PrePaid: SubServiceId === 3904 ? 6 : 3 }],
}));

test.each([
  [undefined, good, false],
  [undefined, bad, true],
  [undefined, { ...good, email: 'a@' }, true],
  [current, bad, false],
])('with the subscription %j, the form %j has errors: %s', (held, form, errors) =>
  expect(hasErrors({ current: held }, form)).toBe(errors),
);

test.each([
  [{}, 'create_sa_order', undefined, '0912345678'],
  [{ objId: 11 }, 'create_order', 1, '0912345678'],
  [{ objId: 11, current: { ...current, SubServiceId: 3901 } }, 'create_order', 2, '0900000021'],
  [{ objId: 11, current }, 'create_order', 3, '0900000021'],
])('%j makes %s of type %s', (sale, name, type, phone) => {
  const form = { ...good, wantsVat: true, invoice: { name: 'Mẫu', address: { house: '1' } } };
  const request = orderRequest(
    sale,
    form,
    { item: packages[1], plan: { PrePaid: 3 }, codes: [] },
    { newPayment: true },
  );
  expect([
    'objId' in request ? 'create_order' : 'create_sa_order',
    request.order_type,
    request.registration_phone,
  ]).toEqual([name, type, phone]);
  expect(request.vat_info === null).toBe(name === 'create_order');
});

test.each([
  [1, '', 'order'],
  [2, 'chấm dứt', 'order'],
  [3, '', 'order'],
  [0, 'Hợp đồng đã CHẤM DỨT'.normalize('NFD'), 'terminated'],
  [4, 'Đang dùng', 'refused'],
])('a phone check of %i with %j: %s', (status, msg, outcome) =>
  expect(phoneCheckOutcome(status, msg)).toBe(outcome),
);

test.each([
  ['the default', packages, '', undefined, {}, [3903, 3]],
  ['a wish', packages, '', undefined, { packageId: 3901, months: 1 }, [3901, 1]],
  ['the first on offer, for a missing default', [packages[2]], '', undefined, {}, [3904, 1]],
  ['the current one in an upgrade', packages, 'upgrade', 3901, {}, [3901, 3]],
  ['the first on offer, for a withdrawn one in an upgrade', packages, 'upgrade', 3999, {}, [3901, 3]],
  ['only the current one in a renewal', packages, 'renewal', 3901, { packageId: 3903 }, [3901, 3]],
  ['nothing, for a withdrawn one in a renewal', packages, 'renewal', 3999, {}, undefined],
])('the package shown is %s', (_, onSale, mode, currentId, wish, expected) => {
  const offer = pickOffer(onSale, mode, currentId, wish);
  expect(offer && [offer.item.SubServiceId, offer.plan.PrePaid]).toEqual(expected);
});

test('no package code, or 999, stands for one device', () =>
  expect([undefined, 999, 3904].map(currentPackageId)).toEqual([3901, 3901, 3904]));

test.each([
  [1, 'blue', []],
  [2, 'green', ['upgrade']],
  [3, 'orange', ['upgrade', 'renewal']],
  [4, 'red', ['renewal']],
  [9, 'grey', []],
])('status %i is %s and offers %j', (status, tone, changes) =>
  expect(ruleFor(status)).toMatchObject({ tone, changes }),
);

test.each([
  ['05/03/2031 00:00', '2 tháng 2 ngày'],
  ['05/03/2020', '0 tháng 0 ngày'],
  ['sắp tới', undefined],
])('the time left until %s is %s', (date, left) =>
  expect(remainingTime(date, Date.parse('2031-01-01T00:00+07:00'))).toBe(left),
);

test('terms are read as headings, lists and paragraphs, with the brand filled in', () => {
  expect(readTerms('\ufeff# Một\r\n\r\n- a\r\n- b\r\nGọi {hotline}')).toEqual([
    { heading: 'Một' },
    { items: ['a', 'b'] },
    { paragraph: 'Gọi 1900 0000' },
  ]);
});

test.each([
  '60 ngày',
  'trong 30 ngày',
  '30 ngày liên tục',
  'trước 5 ngày',
  'vòng 2 ngày',
  '6 tháng',
  'dùng thử',
  'nguyên trạng',
  'thu tại nhà',
  'pháp luật Việt Nam',
  'chỉ được thu thập khi Quý khách đồng ý riêng',
])('our terms have the clause with "%s"', (words) => expect(termsText).toContain(words));
