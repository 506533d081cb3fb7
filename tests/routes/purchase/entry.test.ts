import { screen } from '@testing-library/preact';
import { Struct } from 'superstruct';
import { describe, expect, test, vi } from 'vitest';
import { inTurn, ok, refused, silence, unreachable } from '../../support/fake-api';
import { address, BUY, dialogText, pass, quietConsole, tap } from '../../support/open-page';
import { confirmButton } from './package-form';
import { contracts, open } from './samples';

describe('titles and ways back', () => {
  test.each([
    ['home', undefined, 'Safe Go', 'backToHome', 'backToHome'],
    ['home-v2', undefined, 'Safe Go', 'backToHome', 'backToHome'],
    ['history', undefined, 'Lịch sử đơn hàng', '/home', '/home'],
    ['history', 'info-detail', 'Lịch sử đơn hàng', '/info-detail', '/info-detail'],
    ['package-buy-more', undefined, 'Chọn hợp đồng', '/home', '/home'],
    ['package-buy-more-v2', undefined, 'Chọn hợp đồng', 'backToPreviousScreen', 'backToPreviousScreen'],
    ['package', undefined, 'Thông tin đăng ký', '/package-buy-more', '/package-buy-more'],
    ['package', 'home', 'Thông tin đăng ký', '/home', '/home'],
    ['package-v2', undefined, 'Thông tin đăng ký', '/home', '/home'],
    ['package-v2', 'info-detail-v2', 'Thông tin đăng ký', '/info-detail-v2', '/info-detail-v2'],
    ['vat', undefined, 'Thông tin xuất hóa đơn VAT', '/package', '/package'],
    ['info-detail', undefined, 'Quản lý gói', 'backToHome', 'backToPreviousScreen'],
    ['info-detail-v2', undefined, 'Quản lý gói', 'backToHome', 'backToPreviousScreen'],
  ])(
    '%s with the way back %s is "%s"; header back: %s, device back: %s',
    async (view, opener, title, ...targets) => {
      for (const [index, target] of targets.entries()) {
        sessionStorage.clear();
        history.replaceState(
          opener && { visit: 0, trail: [], backTo: `${BUY}/${opener}` },
          '',
          `${BUY}/${view}`,
        );
        const { host } = await open(view);
        await pass(100);
        expect([document.title, sessionStorage.getItem('currentViewId')]).toEqual([
          title,
          `purchase/${view}`,
        ]);
        if (index) host.back();
        else await tap('Quay lại');
        await pass();
        const left = host.sent.map(({ type }) => type).find((type) => type.startsWith('backTo'));
        expect(left ?? address().replace(BUY, '')).toBe(target);
      }
    },
  );

  test('history returns to the screen and variant that opened it', async () => {
    const { host } = await open('info-detail-v2');
    await tap('Lịch sử đơn hàng', 'link');
    host.back();
    await pass();
    expect(address()).toBe(`${BUY}/info-detail-v2`);
  });

  test('"v2" in a query does not make a flow v2', async () => {
    await open('home?from=home-v2');
    await tap('Quản lý');
    expect(address()).toBe(`${BUY}/info-detail`);
  });
});

describe('home', () => {
  test('checks the status without waiting', async () => {
    const { api } = await open('home', {
      home: async () => ok({ register: 1, survey: 1, email: 'mau@example.com' }),
    });
    expect(api.named('home')[0].data).toEqual({ survey_id: expect.stringMatching(/^[\da-f-]{36}$/) });
    expect(sessionStorage.getItem('email')).toBe('mau@example.com');
  });

  test.each([
    ['Đăng ký nhận tư vấn', { register: 1 }, '/telco/safe-go/form', ''],
    ['Đăng ký nhận tư vấn', {}, `${BUY}/home`, 'Để được tư vấn, xin liên hệ 1900 0000'],
    ['Khảo sát trải nghiệm', { survey: '1' }, '/telco/safe-go/survey', ''],
    ['Khảo sát trải nghiệm', {}, `${BUY}/home`, 'đánh giá trải nghiệm của Quý khách đã được ghi nhận'],
    ['Sử dụng Safe Go', {}, `${BUY}/home`, 'kiểm tra email đăng ký'],
    ['Sử dụng Safe Go', { deeplink: 'javascript:alert(1)' }, `${BUY}/home`, 'Liên kết không hợp lệ'],
  ])('"%s" with %j', async (action, status, path, notice) => {
    await open('home', { home: ok({ register: 0, survey: 0, ...status }) });
    await tap(action);
    expect([address(), dialogText()]).toEqual([path, expect.stringContaining(notice)]);
  });

  test('names three benefits, and its details three features', async () => {
    await open('home');
    expect(screen.getByRole('main').textContent).toMatch(
      /nhiều thiết bị cùng lúc.*diệt virus.*thanh toán trực tuyến/,
    );
    await tap('Xem chi tiết');
    expect(dialogText()).toContain('Bảo vệ thiết bịĐảm bảo riêng tư trực tuyếnChặn mã độc');
  });

  test('"using" opens the deep link', async () => {
    const { host } = await open('home', { home: ok({ register: 0, survey: 0, deeplink: '/user-guide' }) });
    await tap('Sử dụng Safe Go');
    expect(host.params('callScreen')).toMatchObject([
      { dataAction: `${document.location.origin}/user-guide` },
    ]);
  });

  test.each([
    ['home', [], '/package', 'home'],
    ['home', contracts, '/package-buy-more', null],
    [
      'home-v2',
      contracts,
      '/package-v2?status=upgrade&phone=0900000021&email=goi%40example.com&SubServiceId=3904&objID=11',
      'home-v2',
    ],
  ])('"Đăng ký ngay" on %s leads on', async (view, list, path, marker) => {
    await open(view, { get_list_contracts: ok(list) });
    await tap('Đăng ký ngay');
    expect(address()).toBe(BUY + path);
    await tap('Quay lại');
    expect(address()).toBe(`${BUY}/${marker ?? view}`);
  });

  test('on home-v2 the contracts are fetched again, and the first of those is checked', async () => {
    const { api } = await open('home-v2', { get_list_contracts: inTurn(ok(contracts), ok([contracts[1]])) });
    await tap('Đăng ký ngay');
    expect(api.named('check_contract').map(({ data }) => data)).toEqual([{ ObjId: 12 }]);
  });

  test('nothing of the next screen shows on home while its calls are under way', async () => {
    await open('home', { get_list_contracts: silence });
    const shown = () => [document.body.textContent, document.body.children.length];
    const before = shown();
    await tap('Đăng ký ngay');
    await pass(100);
    expect(shown()).toEqual(before);
  });

  test('home checks the packages as they come, and the form does not check them again', async () => {
    const create = vi.spyOn(Struct.prototype, 'create');
    const checks = () => create.mock.calls.filter(([value]) => value?.[0]?.SalesPolicyServices).length;
    await open('home', { get_list_contracts: ok([]) });
    expect(checks()).toBe(1);
    await tap('Đăng ký ngay');
    expect([confirmButton().disabled, checks()]).toEqual([false, 1]);
  });

  test('malformed packages leave home alone, and are reported once, by the form', async () => {
    const logged = quietConsole();
    await open('home', { get_list_contracts: ok([]), get_list_sa_services: ok('none') });
    expect([dialogText(), logged.mock.calls]).toEqual(['', []]);
    await tap('Đăng ký ngay');
    expect(screen.getByText('Không tải được dữ liệu')).toBeTruthy();
    expect(logged.mock.calls).toEqual([[expect.stringMatching(/^BAD_ANSWER: get_list_sa_services/)]]);
  });

  test('a refused contract list is shown with "Đóng"; a fault stays on home and can be retried', async () => {
    const { host } = await open('home', {
      get_list_contracts: inTurn(refused('Chưa tra được'), unreachable, ok([])),
    });
    await tap('Đăng ký ngay');
    expect(dialogText()).toBe('Thông báoChưa tra đượcĐóng');
    await tap('Đóng');
    await tap('Đăng ký ngay');
    await tap('Thử lại');
    expect([address(), host.named('backToHome')]).toEqual([`${BUY}/package`, []]);
  });
});

test('history shows each order, with a badge for three statuses only', async () => {
  const order = {
    orderCode: 'DH1',
    title: 'Gói 5',
    phone: '0900000001',
    mail: null,
    dateTime: '05/03/2031 08:00',
    totalCost: '150.000',
  };
  const { api } = await open('history', {
    order_history: ok(
      ['SUCCESS', 'FAIL', 'PENDING', 'OTHER'].map((paymentStatus) => ({ ...order, paymentStatus })),
    ),
  });
  expect(api.named('order_history')[0].data).toEqual({ sessionPhone: '0900000001' });
  expect(
    [...document.querySelectorAll('.badge')].map((badge) => [badge.textContent, badge.classList[1]]),
  ).toEqual([
    ['Thành công', 'tone-green'],
    ['Thất bại', 'tone-red'],
    ['Đang xử lý', 'tone-grey'],
  ]);
  expect(screen.getByRole('main').textContent).toContain(
    'DH1Gói dịch vụ đăng kýGói 5Số điện thoại0900000001Email-Ngày tạo05/03/2031 08:00Giá tiền150.000đ',
  );
});
