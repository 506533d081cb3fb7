import './overlay.css';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

interface Layer {
  panel: HTMLElement;
  close: () => void;
}

const layers: Layer[] = [];

/** What back does first. False when nothing is open. */
export function closeTopOverlay(): boolean {
  const top = layers[layers.length - 1];
  top?.close();
  return top !== undefined;
}

/** Only the top layer can be reached, by touch, keyboard or screen reader, and the page behind does not scroll. */
function lockBehind() {
  document.body.style.overflow = layers.length ? 'hidden' : '';
  [document.getElementById('app'), ...layers.map(({ panel }) => panel)].forEach((element, depth) => {
    for (const name of ['aria-hidden', 'inert']) {
      if (depth < layers.length) element?.setAttribute(name, 'true');
      else element?.removeAttribute(name);
    }
  });
}

/** Engines before Chromium 102 have no `inert`, so Tab is kept inside by hand. */
function keepFocus(event: KeyboardEvent, panel: HTMLElement) {
  const stops = panel.querySelectorAll<HTMLElement>(
    'a[href],button:enabled,input:enabled,textarea:enabled,[tabindex="0"]',
  );
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const edges = event.shiftKey ? [document.body, first, panel] : [document.body, last];
  if (!edges.includes(event.target as HTMLElement)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}

/** On the window, because the focus falls to the body when a focused control goes away. */
function onKeyDown(event: KeyboardEvent) {
  const top = layers[layers.length - 1];
  if (event.key === 'Escape') closeTopOverlay();
  if (event.key === 'Tab' && top) keepFocus(event, top.panel);
}

interface Props {
  kind: 'sheet' | 'dialog' | 'drawer';
  label: string;
  onClose: () => void;
  children: ReactNode;
}

/** The modal layer under sheets and dialogs. A tap outside closes all but a dialog. */
export function Overlay({ kind, label, onClose, children }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    if (!panel.current) return;
    const layer = { panel: panel.current, close: () => close.current() };
    const opener = document.activeElement;
    layers.push(layer);
    addEventListener('keydown', onKeyDown);
    lockBehind();
    layer.panel.focus({ preventScroll: true });
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      lockBehind();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return createPortal(
    <div
      className={`overlay overlay-${kind}`}
      onClick={(event) => kind !== 'dialog' && event.target === event.currentTarget && onClose()}
    >
      <div ref={panel} className={kind} role="dialog" aria-modal="true" aria-label={label} tabIndex={-1}>
        {children}
      </div>
    </div>,
    document.body,
  );
}
