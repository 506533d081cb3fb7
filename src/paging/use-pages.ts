import { useState } from 'react';
import type { Page } from '../contract/page';
import { useAction } from '../shell/use-action';
import { useLoad, type Loaded } from '../shell/use-load';

export interface Identified {
  id: string | number;
}

export interface Pages<Item> extends Loaded<Item[]> {
  /** Absent once the last page is in. */
  more?: () => void;
  busy: boolean;
}

interface Later<Item> extends Page<Item> {
  /** The first page that these continue. After a reload or a change of key they count for nothing. */
  first: Page<Item>;
  page: number;
}

/** An item added meanwhile pushes the last one of a page onto the next, where it is left out. */
export const joined = <Item extends Identified>({ items }: Page<Item>, next: Page<Item>): Page<Item> => ({
  items: items.concat(next.items.filter(({ id }) => !items.some((item) => item.id === id))),
  has_more: next.has_more,
});

/** A list that loads its first page as `useLoad` does, and each later one on request. */
export function usePages<Item extends Identified>(
  load: (page: number) => Promise<Page<Item>>,
  key?: string | number,
): Pages<Item> {
  const { data: first, error, reload } = useLoad(() => load(1), key, { stay: true });
  const [later, setLater] = useState<Later<Item>>();
  const { busy, run } = useAction({ retry: true });
  const shown = later?.first === first ? later : first && { ...first, first, page: 1 };

  async function addPage(before: Later<Item>) {
    const page = before.page + 1;
    setLater({ ...joined(before, await load(page)), first: before.first, page });
  }
  const more = shown?.has_more ? () => run(() => addPage(shown)) : undefined;
  return { data: shown?.items, error, reload, more, busy };
}
