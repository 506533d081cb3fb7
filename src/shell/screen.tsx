import './screen.css';
import type { ReactNode } from 'react';
import { Header, type HeaderProps } from './header';

interface Props extends HeaderProps {
  /** The screen's main action. It stays at the bottom, above the safe area. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** The frame of every screen: header, content, bottom bar. */
export function Screen({ footer, children, ...header }: Props) {
  return (
    <div className="screen">
      <Header {...header} />
      <main className="content">{children}</main>
      {footer && <footer className="footer">{footer}</footer>}
    </div>
  );
}
