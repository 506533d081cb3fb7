import type { ReactNode } from 'react';
import { Notice, useLoad } from 'telco-webview/kit';
import { reasonIfRefused } from '../../src/shell/failures';
import type { Loaded } from '../../src/shell/use-load';
import { RichText } from '../../src/ui/rich-text';

/**
 * `useLoad` for one thing that a link names. The server would only refuse it again, so in place of a retry a refusal
 * gives `notFound`: a notice with the server's reason and a way on.
 */
export function useLookup<T extends object>(
  load: () => Promise<T>,
  title: string,
  wayOn: ReactNode,
  key?: number,
): Loaded<T> & { notFound?: ReactNode } {
  const { data, ...rest } = useLoad(() => load().catch(reasonIfRefused), key);
  if (typeof data !== 'string') return { ...rest, data };
  const notFound = (
    <Notice title={title} action={wayOn}>
      <RichText html={data} />
    </Notice>
  );
  return { ...rest, notFound };
}
