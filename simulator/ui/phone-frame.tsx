import { useLayoutEffect, useRef, useState } from 'react';
import { offline } from '../state/faults';
import { running } from '../state/launch';
import { preloading } from '../state/open-web-view';
import { attempt } from '../state/sandbox';
import { PLATFORMS, setup } from '../state/setup';
import { Icon } from './icon';
import { NativeLayer } from './native-layer';

/** What the case, the status bar and the back button add to the web view, as phone.css draws them. */
const CASE = { width: 20, height: 92 };

export function PhoneFrame() {
  const { size, platform, version } = setup.value;
  const [width = 0, height = 0] = size.split('x').map(Number);
  const { host, frame } = running.value ?? {};
  const room = useRef<HTMLDivElement>(null);
  const slot = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);

  useLayoutEffect(() => frame && slot.current?.append(frame), [frame]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const free = entry.contentRect;
      setScale(Math.min(1, free.width / (width + CASE.width), free.height / (height + CASE.height)));
    });
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, [width, height]);

  const screen = host?.phone.screen.value;
  return (
    <div className="room" ref={room}>
      <div className={`phone ${platform}`} style={{ transform: `translateX(-50%) scale(${scale})` }}>
        <div className={host?.phone.underStatusBar.value ? 'status-bar occupied' : 'status-bar'}>
          <span>
            {PLATFORMS[platform]} · {version}
          </span>
          <span>{offline.value ? 'Offline' : '4G'}</span>
        </div>
        <div className="display" style={{ width, height }}>
          <div className="web-view" ref={slot} inert={preloading.value || screen !== undefined} />
          {host && <NativeLayer phone={host.phone} />}
        </div>
        <button
          className="device-back"
          disabled={!host || screen?.kind === 'closed'}
          onClick={() => host && attempt(host.back())}
        >
          <Icon name="back" /> Device back
        </button>
      </div>
    </div>
  );
}
