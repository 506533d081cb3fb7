// What a healthy server with sample data never shows: no answer yet, no answer at all, other values, the longest text.
import type { Page, Route } from '@playwright/test';
import { signInWithout } from '../journeys/support/sign-in-reads';

const SENTENCE =
  'Gói bảo vệ toàn diện cho gia đình nhiều thế hệ, kèm quyền lợi dành riêng cho khách hàng thân thiết';
const NAME = 'Khách Mẫu Có Họ Tên Rất Dài Để Thử Chỗ Xuống Dòng';
const ADDRESS =
  'Căn hộ 1203, tầng 12, tòa nhà Mẫu Số Hai, 123/45/6B Đường Mẫu Một, Phường Mẫu, Thành phố Hồ Chí Minh';

const LONGEST: [key: RegExp, value: string | number][] = [
  [/mail/i, `${'khachmau'.repeat(11)}@example.com`],
  [/^fullname$/i, NAME],
  [/address$/i, ADDRESS],
  [/^(title|name|service|(product|gift|merchant)_name|(package|SubService)Name)$/i, SENTENCE],
  [/^(description|summary|body|note|terms)$/, `${SENTENCE}. `.repeat(2)],
  [
    /^(orderCode|ObjContract|contractNo|reference|referral_code|gift_code)$/,
    'MAU0123456789012345678901234567',
  ],
  [/^(price|PriceVAT|totalCost|(sub|order_)?total|amount|balance|earned|(month_)?commission)$/, 123_456_000],
];

function lengthen(key: string, value: unknown) {
  const longest = LONGEST.find(([pattern]) => pattern.test(key))?.[1];
  return typeof longest === typeof value ? longest : value;
}

export async function stubAnswers(page: Page) {
  /** Handles every call but sign-in and telemetry until the returned function is called. */
  async function during(handle: (route: Route) => Promise<unknown>) {
    const isCall = ({ pathname }: URL) =>
      pathname.startsWith('/api/') && !/^\/api\/(auth|telemetry)\//.test(pathname);
    active = handle;
    if (!routed) {
      await page.route(isCall, (route) => (active ? active(route) : route.fallback()));
      await page.route('**/v1/web/auth', (route) => signInWithout(route, () => Boolean(active)));
    }
    routed = true;
    return () => void (active = undefined);
  }
  let active: ((route: Route) => Promise<unknown>) | undefined;
  let routed = false;

  /** Lets the real server answer, and passes each value of its JSON through `edit`. */
  const rewrite = (edit: (key: string, value: unknown) => unknown) =>
    during(async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, json: JSON.parse(await response.text(), edit) });
    });

  return {
    fail: () => during((route) => route.abort()),
    async hold() {
      const held: Route[] = [];
      const stop = await during(async (route) => held.push(route));
      return async () => {
        stop();
        await Promise.all(held.map((route) => route.fallback()));
      };
    },
    /** Puts these values in place of those of the same key, at any depth. */
    replace: (values: Record<string, unknown>) =>
      rewrite((key, value) => (key in values ? values[key] : value)),
    rewrite,
    lengthen: () => rewrite(lengthen),
  };
}
