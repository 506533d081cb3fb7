import './service-intro.css';
import { useState, type ReactNode } from 'react';
import { settings } from '../config/settings';
import { Button } from './button';
import { CHECK, Icon } from './icon';
import { Emblem } from './notice';
import { Sheet } from './sheet';

const DEVICES = 'M12 16H3V5h16v2M7 20h5M16 11h5v9h-5z';
const SHIELD = 'M12 3l7 3v6c0 4-3 7.5-7 9-4-1.5-7-5-7-9V6zM9 12l2 2 4-4';
const LOCK = 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3';

const ICONS = { benefits: [DEVICES, SHIELD, LOCK], features: [DEVICES, LOCK, SHIELD] };

/** The setting `home` replaces any of these. */
const TEXTS = {
  tagline: 'An tâm trên mọi thiết bị',
  benefits: [
    'Một tài khoản bảo vệ nhiều thiết bị cùng lúc',
    'Chặn mã độc và diệt virus',
    'Bảo vệ dữ liệu cá nhân và thanh toán trực tuyến',
  ],
  about: `${settings.brand.product} gồm diệt virus, tường lửa, VPN và bảo vệ Wi-Fi, duyệt web an toàn, cảnh báo rò rỉ dữ liệu cá nhân và bảo vệ trẻ em. Dùng được trên Windows, Mac, iOS và Android.`,
  features: ['Bảo vệ thiết bị', 'Đảm bảo riêng tư trực tuyến', 'Chặn mã độc'],
};

/** Our pictures belong to our words. An operator's lines each get a tick. */
const iconOf = (list: keyof typeof ICONS, index: number) =>
  (settings.home?.[list] ? undefined : ICONS[list][index]) ?? CHECK;

/** The service's logo and benefits, with the sheet behind 'Xem chi tiết'. `children` stand between the two. */
export function ServiceIntro({ children }: { children?: ReactNode }) {
  const [open, setOpen] = useState(false);
  const { provider, product, logo } = settings.brand;
  const { tagline, benefits, about, features } = { ...TEXTS, ...settings.home };
  return (
    <section className="card intro">
      {logo && <img className="intro-own-logo" src={logo} alt={provider} />}
      <div className="intro-brand">
        {!logo && (
          <div className="intro-logo">
            <Icon path={SHIELD} />
          </div>
        )}
        <div>
          <h2>{product}</h2>
          <p className="muted">{tagline}</p>
        </div>
      </div>
      {children}
      {benefits.map((line, index) => (
        <p className="intro-line">
          <Icon path={iconOf('benefits', index)} />
          <span>{line}</span>
        </p>
      ))}
      <Button kind="plain" onClick={() => setOpen(true)}>
        Xem chi tiết
      </Button>
      {open && (
        <Sheet title={`Giới thiệu ${product}`} onClose={() => setOpen(false)}>
          <p>{about}</p>
          <div className="intro-features small">
            {features.map((name, index) => (
              <div className="stack">
                <Emblem path={iconOf('features', index)} />
                <p>{name}</p>
              </div>
            ))}
          </div>
        </Sheet>
      )}
    </section>
  );
}
