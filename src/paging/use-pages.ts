import { useState } from 'react';
import type { Page } from '../contract/page';
import { useAction } from '../shell/use-action';
import { useLoad, type Loaded } from '../shell/use-load';

interface Identified {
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

/** A list that loads its first page as `useLoad` does, and each later one on request. */
export function usePages<Item extends Identified>(
  load: (page: number) => Promise<Page<Item>>,
  key?: string | number,
): Pages<Item> {
  const { data: first, error, reload } = useLoad(() => load(1), key, { stay: true });
  const [later, setLater] = useState<Later<Item>>();
  const { busy, run } = useAction({ retry: true });
  const shown = later?.first === first ? later : first && { ...first, first, page: 1 };

  async function addPage({ items, page, first }: Later<Item>) {
    const next = await load(page + 1);
    // An item added meanwhile pushes the last one of a page onto the next.
    const unseen = next.items.filter(({ id }) => !items.some((item) => item.id === id));
    setLater({ first, page: page + 1, items: items.concat(unseen), has_more: next.has_more });
  }
  const more = shown?.has_more ? () => run(() => addPage(shown)) : undefined;
  return { data: shown?.items, error, reload, more, busy };
}
