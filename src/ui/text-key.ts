import type { ReactNode } from 'react';

/**
 * The `key` for an element whose text can change. A browser's translator swaps a text node for a `<font>`, after
 * which an update goes to the node that is no longer there and an old price stays on screen. With its text as its
 * key, the element is made anew instead.
 */
export const textKey = (...children: ReactNode[]): string =>
  children
    .map((child) =>
      Array.isArray(child)
        ? textKey(...(child as ReactNode[]))
        : typeof child === 'string' || typeof child === 'number'
          ? child
          : '',
    )
    .join('');
