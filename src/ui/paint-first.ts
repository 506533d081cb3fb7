import { options } from 'preact';
import { TIMINGS } from '../config/timings';
import { mark } from '../telemetry/marks';

/** Set from a customer's tap until the browser has painted it. */
let painting: Promise<unknown> | undefined;
let release: (() => void) | undefined;

function holdRenders({ isTrusted, target }: Event) {
  if (!isTrusted || painting) return;
  // A quick tap is over before a frame can show `:active`.
  const pressed = target instanceof Element ? target.closest('button,a') : null;
  if (pressed) mark('tap');
  pressed?.setAttribute('data-pressed', '');
  painting = new Promise<void>((resolve) => {
    release = resolve;
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, TIMINGS.paint);
  }).then(() => {
    painting = undefined;
    pressed?.removeAttribute('data-pressed');
  });
}

/** Resolves once the current tap has been painted, or at once without one. Costly work waits for it. */
export const tapPainted = () => Promise.resolve(painting);

/** Runs once what the current tap changes has been rendered. */
export const afterRender = (action: () => void) => void tapPainted().then(() => setTimeout(action));

/**
 * A cheap phone needs several frames to render a new screen. Showing the pressed button first tells the customer
 * that the touch was taken. Handlers and stores are not delayed, only what they render.
 */
export function paintTapsFirst() {
  addEventListener('click', holdRenders, true);
  // The next input must not meet the handlers of a screen that is out of date.
  for (const name of ['pointerdown', 'keydown', 'beforeinput'])
    addEventListener(name, () => release?.(), true);
  options.debounceRendering = (render) => void tapPainted().then(render);
}
