// A prerendered screen shows before its code has arrived. This stands ahead of its markup, and imports nothing: it
// shows the control that was tapped last as pressed, and passes that tap on once the shell has taken over.
let tapped: HTMLElement | undefined;
let label: string | null = null;

function keepTap(event: Event) {
  const control = event.target instanceof Element && event.target.closest<HTMLElement>('button,a');
  if (!control) return;
  event.preventDefault();
  tapped?.removeAttribute('data-pressed');
  control.setAttribute('data-pressed', '');
  tapped = control;
  label = control.textContent;
}

addEventListener('click', keepTap, true);
addEventListener('takeover', () => {
  removeEventListener('click', keepTap, true);
  delete document.documentElement.dataset.prerendered;
  // A message may have taken the screen's place, and its button this element.
  if (tapped && document.contains(tapped) && tapped.textContent === label) tapped.click();
});
