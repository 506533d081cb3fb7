import { formatMoney } from '../../src/contract/rules/money';
import { MEASURE_LABELS, type Figures } from '../../src/contract/staff-books';
import { dayText } from '../days';

const SERIES = ['sales', 'refunds'] as const;
const GRID_STEPS = 4;
const MOST_LABELS = 10;

/** The least round step whose grid reaches `highest`. */
function stepFor(highest: number) {
  const rough = Math.max(highest / GRID_STEPS, 1000);
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * ([1, 1.5, 2, 3, 4, 5].find((factor) => factor * unit >= rough) ?? 10);
}

/** Bars by day. The table below it holds the same figures, for whoever cannot see it. */
export function Chart({ days }: { days: (Figures & { day: string })[] }) {
  const step = stepFor(Math.max(...days.flatMap((day) => SERIES.map((measure) => day[measure]))));
  const labelEvery = Math.ceil(days.length / MOST_LABELS);
  return (
    <figure className="chart" role="img" aria-label="Biểu đồ doanh số và tiền đã hoàn theo ngày">
      <p className="legend">
        {SERIES.map((measure) => (
          <span key={measure}>
            <i className={measure} /> {MEASURE_LABELS[measure]}
          </span>
        ))}
      </p>
      <div className="scale">
        {Array.from({ length: GRID_STEPS + 1 }, (_, line) => (
          <span key={line}>{formatMoney(line * step)}</span>
        ))}
      </div>
      <div className="plot">
        {days.map((figures, index) => (
          <div
            key={figures.day}
            title={[
              dayText(figures.day),
              ...SERIES.map((measure) => `${MEASURE_LABELS[measure]}: ${formatMoney(figures[measure])}`),
            ].join('\n')}
          >
            {SERIES.map((measure) => (
              <i
                key={measure}
                className={measure}
                style={{ height: `${(100 * figures[measure]) / (step * GRID_STEPS)}%` }}
              />
            ))}
            {(days.length - 1 - index) % labelEvery === 0 && <span>{dayText(figures.day).slice(0, 5)}</span>}
          </div>
        ))}
      </div>
    </figure>
  );
}
