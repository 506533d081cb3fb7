import './dashboard.css';
import { useLocation } from 'preact-iso/router';
import { Fragment, type ReactNode } from 'react';
import { navigate, withQuery } from '../shell/navigation';

interface Tab {
  id: string;
  title: string;
  content: ReactNode;
}

/** The parts of a screen, chosen by `?tab=`. A change adds nothing to the history, so back leaves the screen. */
export function Tabs({ label, tabs }: { label: string; tabs: [Tab, ...Tab[]] }) {
  const { path, query } = useLocation();
  const shown = tabs.find(({ id }) => id === query.tab) ?? tabs[0];
  return (
    <>
      <nav className="card tabs" aria-label={label}>
        {tabs.map(({ id, title }) => (
          <button
            type="button"
            aria-current={id === shown.id}
            onClick={() => navigate(withQuery(path, { ...query, tab: id }), true)}
          >
            {title}
          </button>
        ))}
      </nav>
      <Fragment key={shown.id}>{shown.content}</Fragment>
    </>
  );
}
