import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { RichText } from '../ui/rich-text';
import { Skeleton } from '../ui/skeleton';
import { failureText } from './failures';
import type { Loaded } from './use-load';

interface Props<T> {
  of: Loaded<T>;
  /** The heights, in rem, of the cards that will follow. */
  skeleton: number[];
  children: (data: T) => ReactNode;
}

/** A load's three states: a skeleton, an error with a retry, or the content. */
export function Await<T>({ of, skeleton, children }: Props<T>) {
  if (of.data !== undefined) return <>{children(of.data)}</>;
  if (of.error === undefined) return <Skeleton heights={skeleton} />;
  return (
    <Notice
      title="Không tải được dữ liệu"
      action={
        <Button kind="secondary" onClick={of.reload}>
          Tải lại
        </Button>
      }
    >
      <RichText html={failureText(of.error)} />
    </Notice>
  );
}
