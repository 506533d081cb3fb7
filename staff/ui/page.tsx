import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';

interface PageProps {
  title: string;
  /** Beside the title. */
  badges?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, badges, lead, actions, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Quản lý bán hàng`;
    // The keyboard and a screen reader go on from the new page, unless a search is being typed.
    const typing = document.activeElement?.matches('input') && location.pathname.endsWith('/search');
    if (!typing) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <>
      <div className="page-head">
        <div>
          <div className="title">
            <h1 ref={heading} tabIndex={-1}>
              {title}
            </h1>
            {badges}
          </div>
          {lead && <p>{lead}</p>}
        </div>
        <div className="buttons">{actions}</div>
      </div>
      {children}
    </>
  );
}

export const Panel = ({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}) => (
  <section className="panel">
    <div className="panel-head">
      <h2>{title}</h2>
      {actions}
    </div>
    {children}
  </section>
);

/** Labels and values. Those without a value are left out. */
export const Facts = ({ facts }: { facts: [label: string, value: ReactNode][] }) => (
  <dl className="facts">
    {facts
      .filter(([, value]) => value)
      .map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);

/** What was loaded stays when a refresh fails, under a warning that it may be out of date. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { data, error, refetch } = query;
  return (
    <>
      {error && (
        <p className="problem" role="alert">
          {error.message} {data !== undefined && 'Dữ liệu dưới đây có thể đã cũ.'}
          <button onClick={() => void refetch()}>Thử lại</button>
        </p>
      )}
      {data !== undefined ? children(data) : !error && <p className="loading">Đang tải…</p>}
    </>
  );
}

interface TabsProps<Key> {
  label: string;
  tabs: [Key, ReactNode][];
  chosen: Key;
  choose: (key: Key) => void;
}

export const Tabs = <Key extends string>({ label, tabs, chosen, choose }: TabsProps<Key>) => (
  <div className="tabs" role="group" aria-label={label}>
    {tabs.map(([key, text]) => (
      <button key={key} aria-pressed={key === chosen} onClick={() => choose(key)}>
        {text}
      </button>
    ))}
  </div>
);
