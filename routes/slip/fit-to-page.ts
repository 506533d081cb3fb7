/** In px. */
const LARGEST_TEXT = 13;
const SMALLEST_TEXT = 6;
const STEP = 0.25;

/**
 * Sets the largest text size at which the slip fits its A5 page, so that long names shrink the text and are never
 * cut. It measures a copy at the paper's width, since the screen may be narrower.
 */
export function fitToPage(slip: HTMLElement) {
  const page = document.createElement('div');
  page.className = 'slip-probe';
  const copy = page.appendChild(slip.cloneNode(true) as HTMLElement);
  document.body.appendChild(page);
  let size = LARGEST_TEXT + STEP;
  do {
    size -= STEP;
    copy.style.fontSize = `${size}px`;
  } while (size > SMALLEST_TEXT && copy.offsetHeight > page.offsetHeight);
  page.remove();
  slip.style.setProperty('--print-text', `${size}px`);
}
