import type { ReactNode } from 'react';
import { Await } from '../shell/await';
import { Button } from '../ui/button';
import type { Pages } from './use-pages';

interface Props<Item> {
  of: Pages<Item>;
  skeleton: number[];
  /** A `Notice`, for a list with nothing in it. */
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** A paged list's loading, failed and empty states, or its items over a button for the next page. */
export const Paged = <Item,>({ of, skeleton, empty, children }: Props<Item>) => (
  <Await of={of} skeleton={skeleton}>
    {(items) => (
      <>
        {items.length ? children(items) : empty}
        {of.more && (
          <Button kind="secondary" busy={of.busy} onClick={of.more}>
            Xem thêm
          </Button>
        )}
      </>
    )}
  </Await>
);
