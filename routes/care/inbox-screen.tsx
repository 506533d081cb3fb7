import { Badge, displayDateTime, Notice, Screen } from 'telco-webview/kit';
import type { Notification } from '../../src/contract/care';
import { isRoute } from '../../src/links/route';
import { Paged } from '../../src/paging/paged';
import { useKeptPages } from '../../src/paging/use-kept-pages';
import { SideMenu } from '../../src/side-menu/side-menu';
import { getNotifications, markRead } from './calls';

const BELL = 'M6 17v-6a6 6 0 0 1 12 0v6l1 1H5zM10 21h4';

/** What a page shows counts as read from the next visit on. If that call fails, it only stays new. */
async function loadAndMark(page: number) {
  const loaded = await getNotifications(page);
  const unread = loaded.items.filter(({ is_read }) => !is_read).map(({ id }) => id);
  if (unread.length) markRead(unread).catch(() => undefined);
  return loaded;
}

function Item({ title, body, route, is_read, created_at }: Notification) {
  const Frame = isRoute(route) ? 'a' : 'div';
  return (
    <Frame className="card care-item" href={Frame === 'a' ? route : undefined}>
      {!is_read && (
        <span className="care-new">
          <Badge tone="blue">Mới</Badge>
        </span>
      )}
      <h2>{title}</h2>
      <p>{body}</p>
      <p className="muted small">{displayDateTime(created_at)}</p>
    </Frame>
  );
}

export const InboxScreen = () => (
  <Screen title="Thông báo" actions={<SideMenu />}>
    <Paged
      of={useKeptPages(loadAndMark)}
      skeleton={[8, 8, 8]}
      empty={<Notice title="Quý khách chưa có thông báo nào" icon={BELL} />}
    >
      {(items) => items.map((item) => <Item key={item.id} {...item} />)}
    </Paged>
  </Screen>
);
