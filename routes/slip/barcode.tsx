import { CODE128A, CODE128B } from 'jsbarcode/bin/barcodes/CODE128/index.js';

const LINE_WIDTH = 1.5;
const HEIGHT = 70;
/** A scanner needs this many white modules at each end. */
const QUIET_ZONE = 10;
/** In px, within the slip's frame on A5. */
const PAPER_WIDTH = 480;
/** Two dots of a 203 dpi label printer, in px. Thinner bars, or those of an odd width, print too unevenly to scan. */
const THINNEST_LINE = (2 * 96) / 203;
/** As many characters as the paper holds with the thinnest bars. */
const LONGEST_CODE = 40;

/** A code's modules, in set A where it fits and else in set B. Undefined for a code that neither holds unaltered. */
export function encode(code: string): string | undefined {
  // Not the library's own check, which takes some accented capitals for function codes.
  if (code.length > LONGEST_CODE || !/^[ -~]+$/.test(code)) return undefined;
  return new (/[`-~]/.test(code) ? CODE128B : CODE128A)(code, {}).encode().data;
}

export function Barcode({ code }: { code: string }) {
  const modules = encode(code);
  const width = (modules?.length ?? 0) + 2 * QUIET_ZONE;
  const line = width * LINE_WIDTH <= PAPER_WIDTH ? LINE_WIDTH : THINNEST_LINE;
  const bars = modules?.replace(/1+|0+/g, (run, at: number) =>
    run[0] === '1' ? `M${QUIET_ZONE + at} 0h${run.length}v1h-${run.length}z` : '',
  );
  return (
    <figure className="slip-barcode">
      {bars ? (
        <svg
          role="img"
          aria-label="Mã vạch vận đơn"
          width={width * line}
          height={HEIGHT}
          viewBox={`0 0 ${width} 1`}
          preserveAspectRatio="none"
        >
          {/* A web view's forced dark mode repaints backgrounds, but not shapes. */}
          <rect width={width} height={1} fill="#fff" />
          <path d={bars} />
        </svg>
      ) : (
        <p>{code ? 'Không tạo được mã vạch cho mã vận đơn này' : 'Chưa có mã vận đơn'}</p>
      )}
      <figcaption>{code}</figcaption>
    </figure>
  );
}
