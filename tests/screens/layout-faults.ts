/** What a customer could not read or reach on the screen as it stands. It runs in the page, so it imports nothing. */
export function layoutFaults(): string[] {
  const faults: string[] = [];
  const top = [...document.querySelectorAll('[role=dialog]')].pop() ?? document.body;
  const all = (selector: string) =>
    [...top.querySelectorAll<HTMLElement>(selector)].filter((element) => element.checkVisibility());
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const report = (fault: string, element: Element) =>
    faults.push(
      `${fault}: <${element.localName} class="${element.className}"> ${element.textContent.slice(0, 40)}`,
    );

  for (const box of [document.documentElement, top, ...all('.sheet-body, .card, .button, h1, dt, dd')]) {
    if (box.scrollWidth > box.clientWidth) report('overflows sideways', box);
  }

  for (const target of all('button, a[href], input, textarea, summary')) {
    const { width, height } = boxOf(target);
    if (Math.min(width, height) < 43.5) report('is smaller than 44 px', target);
  }

  const [bar] = all('.footer');
  if (bar) {
    const { scrollY } = window;
    scrollTo(0, document.documentElement.scrollHeight);
    const edge = boxOf(bar).top;
    for (const part of all('main > *'))
      if (boxOf(part).bottom > edge + 1) report('ends behind the bottom bar', part);
    const isFixed = getComputedStyle(bar).position !== 'static';
    if (isFixed && edge < innerHeight / 2) report('covers half of the screen', bar);
    scrollTo(0, scrollY);
  }

  if (top.scrollHeight <= top.clientHeight || getComputedStyle(top).overflowY === 'visible') {
    for (const part of all('.sheet > *'))
      if (boxOf(part).bottom > innerHeight + 1) report('ends below the screen', part);
  }
  for (const body of all('.sheet-body')) {
    if (body.clientHeight < Math.min(body.scrollHeight, innerHeight / 4))
      report('has no room to scroll in', body);
  }

  const leak = /\b(undefined|null|NaN|Invalid Date|object Object)\b/.exec(document.body.innerText);
  if (leak) faults.push(`shows "${leak[0]}"`);
  if (matchMedia('(prefers-reduced-motion)').matches && document.getAnimations().length)
    faults.push('moves, though motion is reduced');
  return faults;
}
