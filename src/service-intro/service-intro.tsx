import './service-intro.css';
import { useState } from 'react';
import { settings } from '../config/settings';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { Emblem } from '../ui/notice';
import { Sheet } from '../ui/sheet';

const DEVICES = 'M12 16H3V5h16v2M7 20h5M16 11h5v9h-5z';
const SHIELD = 'M12 3l7 3v6c0 4-3 7.5-7 9-4-1.5-7-5-7-9V6zM9 12l2 2 4-4';
const LOCK = 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3';

const BENEFITS = [
  [DEVICES, 'Một tài khoản bảo vệ nhiều thiết bị cùng lúc'],
  [SHIELD, 'Chặn mã độc và diệt virus'],
  [LOCK, 'Bảo vệ dữ liệu cá nhân và thanh toán trực tuyến'],
] as const;

const FEATURES = [
  [DEVICES, 'Bảo vệ thiết bị'],
  [LOCK, 'Đảm bảo riêng tư trực tuyến'],
  [SHIELD, 'Chặn mã độc'],
] as const;

/** The service's logo and benefits, with the sheet behind 'Xem chi tiết'. */
export function ServiceIntro() {
  const [open, setOpen] = useState(false);
  const { product } = settings.brand;
  return (
    <section className="card intro">
      <div className="intro-brand">
        <div className="intro-logo">
          <Icon path={SHIELD} />
        </div>
        <div>
          <h2>{product}</h2>
          <p className="muted">An tâm trên mọi thiết bị</p>
        </div>
      </div>
      {BENEFITS.map(([path, line]) => (
        <p className="intro-line">
          <Icon path={path} />
          <span>{line}</span>
        </p>
      ))}
      <Button kind="plain" onClick={() => setOpen(true)}>
        Xem chi tiết
      </Button>
      {open && (
        <Sheet title={`Giới thiệu ${product}`} onClose={() => setOpen(false)}>
          <p>
            {product} gồm diệt virus, tường lửa, VPN và bảo vệ Wi-Fi, duyệt web an toàn, cảnh báo rò rỉ dữ
            liệu cá nhân và bảo vệ trẻ em. Dùng được trên Windows, Mac, iOS và Android.
          </p>
          <div className="intro-features small">
            {FEATURES.map(([path, name]) => (
              <div className="stack">
                <Emblem path={path} />
                <p>{name}</p>
              </div>
            ))}
          </div>
        </Sheet>
      )}
    </section>
  );
}
