// A prerendered screen shows before its code has arrived. This stands ahead of the markup, and imports nothing: it
// marks the control that was tapped last, and main.tsx passes the tap on.
addEventListener(
  'click',
  (event) => {
    const control = event.target instanceof Element && event.target.closest('button,a');
    if (!control || !document.documentElement.dataset.prerendered) return;
    event.preventDefault();
    document.querySelector('[data-pressed]')?.removeAttribute('data-pressed');
    control.setAttribute('data-pressed', '');
  },
  true,
);
