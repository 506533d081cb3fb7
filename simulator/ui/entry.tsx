import type { ReactNode } from 'react';

interface Props {
  tone: 'page' | 'host' | 'bad';
  tag: string;
  name: string;
  at: number | string;
  children: ReactNode;
}

/** One line of a log, which opens to show its body. */
export function Entry({ tone, tag, name, at, children }: Props) {
  return (
    <li>
      <details>
        <summary>
          <span className={`tag ${tone}`}>{tag}</span>
          <code>{name}</code>
          <time>{new Date(at).toLocaleTimeString('en-GB')}</time>
        </summary>
        {children}
      </details>
    </li>
  );
}
