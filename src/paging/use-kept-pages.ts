import { useLayoutEffect, useRef, useState } from 'react';
import type { Page } from '../contract/page';
import { onScreenLeft } from '../lifecycle/current-screen';
import { address } from '../shell/history-entry';
import { currentEntry } from '../shell/navigation';
import { joined, usePages, type Identified, type Pages } from './use-pages';

interface Kept<Item> extends Page<Item> {
  pages: number;
  scroll: number;
}

/** The lists that the customer has gone onward from, by their place in the history. */
const left = new Map<string, Kept<Identified>>();

/**
 * `usePages` for a list whose items open other screens. Back shows it at once as it was left, as long and as far
 * scrolled, while those pages load again.
 */
export function useKeptPages<Item extends Identified>(
  load: (page: number) => Promise<Page<Item>>,
  key?: string | number,
): Pages<Item> {
  const { visit, trail } = currentEntry();
  const place = JSON.stringify([visit, trail, address(), key]);
  const [found] = useState(() => ({ key, kept: left.get(place) as Kept<Item> | undefined }));
  const kept = found.key === key ? found.kept : undefined;
  const span = kept?.pages ?? 1;
  const reached = useRef(span);

  /** The kept pages count as the first. */
  async function loadPage(page: number): Promise<Page<Item>> {
    const numbers = page > 1 ? [page + span - 1] : Array.from({ length: span }, (_, index) => index + 1);
    const loaded = await Promise.all(numbers.map((number) => load(number)));
    reached.current = page + span - 1;
    return loaded.reduce(joined);
  }
  const list = usePages(loadPage, key);
  const waiting = !list.data && !list.error ? kept : undefined;
  const shown = waiting
    ? { ...list, data: waiting.items, more: waiting.has_more ? list.reload : undefined, busy: true }
    : list;

  useLayoutEffect(() => {
    left.delete(place);
    if (kept) scrollTo(0, kept.scroll);
  }, []);
  useLayoutEffect(() =>
    onScreenLeft(() => {
      if (shown.data && currentEntry().trail.length > trail.length)
        left.set(place, {
          items: shown.data,
          has_more: !!shown.more,
          pages: reached.current,
          scroll: scrollY,
        });
    }),
  );
  return shown;
}
