import { launch } from '../state/launch';
import { startTimes } from '../state/open-web-view';
import { attempt } from '../state/sandbox';

export function StartControls() {
  return (
    <section>
      <h2>Start-up</h2>
      <div className="buttons">
        {(['cold', 'preloaded'] as const).map((start) => {
          const time = startTimes.value[start];
          return (
            <button key={start} className="timed" onClick={() => attempt(launch('', start))}>
              Open {start} <strong>{time === undefined ? '–' : `${time} ms`}</strong>
            </button>
          );
        })}
      </div>
      <p className="hint">From the tap to the first button. Throttle this tab's network to see the gap.</p>
    </section>
  );
}
