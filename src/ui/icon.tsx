import type { ReactNode } from 'react';

export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const CHECK = 'M5 12.5l4.5 4.5L19 7.5';

/** A line drawing on a 24 × 24 grid. Each screen keeps its own paths, so no area pays for another's. */
export const Icon = ({ path }: { path: string }) => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

interface Props {
  label: string;
  path: string;
  onClick: () => void;
  children?: ReactNode;
}

export const IconButton = ({ label, path, onClick, children }: Props) => (
  <button type="button" className="icon-button" aria-label={label} onClick={onClick}>
    <Icon path={path} />
    {children}
  </button>
);
