// Keeps a field and its error where the customer can see them: clear of the bars and of the keyboard.
// It is loaded at the first focus, since no screen needs it to paint.

const MARGIN = 8;

/** How far the visible part of the page is from the layout's edges. A keyboard may cover the page without resizing it. */
function covered() {
  const view = window.visualViewport;
  if (!view || view.scale > 1.01) return { top: 0, bottom: 0 };
  return { top: view.offsetTop, bottom: Math.max(innerHeight - view.offsetTop - view.height, 0) };
}

const boxOf = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();

/** Scrolls a control's whole field into view. Chromium 56 has neither `scroll-padding` nor `scrollIntoView`'s options. */
export function reveal(control: Element) {
  const field = control.closest('.field')?.getBoundingClientRect();
  if (!field) return;
  const scroller = control.closest('.sheet-body,.dialog');
  const frame = scroller?.getBoundingClientRect();
  const hidden = covered();
  const top = Math.max(frame?.top ?? boxOf('.header')?.bottom ?? 0, hidden.top);
  const bottom = Math.min(frame?.bottom ?? boxOf('.footer')?.top ?? Infinity, innerHeight - hidden.bottom);
  // Where the whole field does not fit, its end wins: the error stands there.
  const distance = Math.max(field.bottom + MARGIN - bottom, Math.min(field.top - MARGIN - top, 0));
  const scrolled = scroller ?? document.scrollingElement;
  if (scrolled) scrolled.scrollTop += distance;
}

/** A sheet is fixed to the layout's bottom, so its last rows would lie under such a keyboard. */
function fitOverlay(control: Element) {
  const overlay = control.closest('.overlay');
  if (!(overlay instanceof HTMLElement)) return;
  const { top, bottom } = covered();
  overlay.style.top = `${top}px`;
  overlay.style.bottom = `${bottom}px`;
}

/** Acts now, and again whenever the keyboard opens or closes. Returns the function that stops it. */
export function keepInView(control: Element) {
  const fit = () => fitOverlay(control);
  function show() {
    fit();
    if (control === document.activeElement) reveal(control);
  }
  show();
  const view = window.visualViewport;
  addEventListener('resize', show);
  view?.addEventListener('resize', show);
  view?.addEventListener('scroll', fit);
  return () => {
    removeEventListener('resize', show);
    view?.removeEventListener('resize', show);
    view?.removeEventListener('scroll', fit);
  };
}
