import { encode } from 'uqr';

/** The standard's margin, in modules. */
const QUIET_ZONE = 4;

/** A picture that fills its parent. It throws for a text that is too long for a QR code. */
export function drawQrCode(text: string) {
  const { data, size } = encode(text, { border: QUIET_ZONE });
  const path = data.map((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')).join(''));
  return (
    <svg
      role="img"
      aria-label="Mã QR của trang này"
      viewBox={`0 0 ${size} ${size}`}
      width="100%"
      height="100%"
      shape-rendering="crispEdges"
    >
      <path d={path.join('')} />
    </svg>
  );
}
