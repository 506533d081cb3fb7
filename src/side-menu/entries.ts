import { missingAreaOf } from '../contract/areas';
import { fillPath } from '../contract/route-paths';
import type { Settings } from '../contract/settings';

export interface MenuEntry {
  /** The key under which `settings.menu` repoints or hides it. */
  id: string;
  title: string;
  /** A route or an address. Absent for an entry that speaks to the host app, and for a group. */
  to?: string;
  nested?: MenuEntry[];
}

const entry = (id: string, title: string, to?: string, nested?: MenuEntry[]) => ({ id, title, to, nested });
const collection = (name: string) => `/{shop}?collection=${name}`;

/** The side menu's sections, after the operator's changes and without the areas that are left out. */
export function menuSections(settings: Settings): MenuEntry[][] {
  const { menu, names, brand } = settings;
  const apply = (entries: MenuEntry[]): MenuEntry[] =>
    entries
      .map(({ id, title, to, nested }) =>
        menu[id]
          ? entry(id, title, menu[id])
          : entry(id, title, to && fillPath(to, names), nested && apply(nested)),
      )
      .filter(
        ({ id, to = '', nested }) =>
          menu[id] !== false && !missingAreaOf(to, settings) && nested?.length !== 0,
      );
  return [
    [
      entry('commission-home', 'Trang chủ'),
      entry('it-service', 'Dịch vụ IT', collection('it-service')),
      entry('commission-home-service', 'Dịch vụ tại nhà', collection('commission-home-service')),
      entry('blog', 'Bài viết', '/blog/blog-content'),
      entry('datlich', 'Đặt lịch hẹn', '/datlich'),
      entry('lichsu', 'Lịch sử đặt hẹn', '/lichsu'),
      entry('contact', 'Liên hệ', '/contact'),
      entry('campaign', 'Mùa tựu trường', collection('csgiaoduc')),
    ],
    [
      entry('security', brand.product, '{buy}/home?navigationType=webBack'),
      entry('shop', 'Cửa hàng', '/{shop}'),
      entry('entertainment', 'Giải trí', undefined, [
        entry('tv', 'Truyền hình', collection('tv')),
        entry('game', 'Trò chơi', collection('game')),
      ]),
      entry('commission', 'Hoa hồng', '/commission'),
    ],
    [
      entry('ctv', 'Cộng tác viên', '/ctv'),
      entry('notifications', 'Thông báo', '/santa/history'),
      entry('logout', 'Đăng xuất'),
    ],
  ]
    .map(apply)
    .filter((section) => section.length);
}
