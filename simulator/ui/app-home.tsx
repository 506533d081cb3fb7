import { missingAreaOf } from '../../src/contract/areas';
import { fillPath } from '../../src/contract/route-paths';
import { launch, running } from '../state/launch';
import { attempt, site } from '../state/sandbox';
import { Icon, type IconName } from './icon';

export function AppHome({ note }: { note: string }) {
  const settings = site.value?.settings;
  const brand = settings?.brand;
  const customer = running.value?.host.account.customer;
  const tiles: [IconName, string | undefined, string][] = [
    ['shield', brand?.product, '{buy}/home'],
    ['card', 'Quản lý gói', '{buy}/info-detail-v2'],
    ['clock', 'Lịch sử', '{buy}/history'],
    ['bag', 'Cửa hàng', '/{shop}'],
    ['person', 'Cộng tác viên', '/ctv'],
    ['book', 'Hướng dẫn', '/user-guide'],
  ];
  const served = tiles.filter(
    ([, , route]) => settings && !missingAreaOf(fillPath(route, settings.names), settings),
  );
  return (
    <section className="app-home" aria-label="The app's home screen">
      <header lang="vi">
        <p>{brand?.provider} xin chào</p>
        <h2>{customer?.fullname}</h2>
        <p>{customer?.phone}</p>
      </header>
      <div className="tiles" lang="vi">
        {served.map(([icon, label, route]) => (
          <button key={route} onClick={() => attempt(launch(route))}>
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
      <p className="hint">{note}</p>
    </section>
  );
}
