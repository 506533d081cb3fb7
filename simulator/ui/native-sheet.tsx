import { useEffect, useRef, type ReactNode } from 'react';

export function NativeSheet({ title, children }: { title: string; children: ReactNode }) {
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => sheet.current?.focus({ preventScroll: true }), []);
  return (
    <div className="native-backdrop">
      <div className="native-sheet" role="dialog" aria-label={title} lang="vi" tabIndex={-1} ref={sheet}>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
