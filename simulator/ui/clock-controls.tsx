import type { ClockRequest } from '../../src/contract/sandbox';
import { attempt, clock, sandbox } from '../state/sandbox';
import { Collections } from './auto-pay';

const dayInVietnam = (time: string) =>
  new Date(time).toLocaleDateString('en-GB', { timeZone: 'Asia/Ho_Chi_Minh', dateStyle: 'medium' });

const moveClock = (request: ClockRequest) =>
  attempt(sandbox.clock(request).then((now) => (clock.value = now)));

export function ClockControls() {
  const { now, offsetDays = 0 } = clock.value ?? {};
  return (
    <section>
      <h2>
        Subscription clock
        <output>
          {now && dayInVietnam(now)}
          {offsetDays > 0 && ` (+${offsetDays} d)`}
        </output>
      </h2>
      <div className="buttons clock">
        {[1, 7, 30, 90].map((advanceDays) => (
          <button key={advanceDays} onClick={() => moveClock({ advanceDays })}>
            +{advanceDays} {advanceDays === 1 ? 'day' : 'days'}
          </button>
        ))}
        <button disabled={offsetDays === 0} onClick={() => moveClock({ reset: true })}>
          Today
        </button>
      </div>
      <Collections />
    </section>
  );
}
