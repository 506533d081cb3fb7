import { useLocation } from 'preact-iso';
import { useEffect, useRef, type ReactNode } from 'react';
import { LONGEST_TYPED, signOut, type Account } from '../../src/contract/staff';
import { call, resetSession, useMay } from '../api';
import { placeOf, searchPlace } from '../places';
import type { Section } from '../sections';
import { announce, toast } from './action';
import { ROLE_LABELS, Wordmark } from './labels';
import { countText, useCounts } from './queues';

function SearchBox() {
  const { route, query, url } = useLocation();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = query.q ?? '';
  }, [url, query.q]);
  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent) => {
      if (event.key !== '/' || (event.target as Element).closest('input, textarea, dialog')) return;
      event.preventDefault();
      input.current?.select();
      input.current?.focus();
    };
    document.addEventListener('keydown', focusOnSlash);
    return () => document.removeEventListener('keydown', focusOnSlash);
  }, []);
  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = input.current?.value.trim();
        if (typed) route(searchPlace(typed));
      }}
    >
      <input
        ref={input}
        type="search"
        aria-label="Tìm kiếm"
        aria-keyshortcuts="/"
        placeholder="Tìm số điện thoại, mã đơn, mã giao dịch, hợp đồng, mã khách hàng"
        maxLength={LONGEST_TYPED}
      />
      <kbd aria-hidden>/</kbd>
    </form>
  );
}

function Menu({ sections }: { sections: Record<string, Section[]> }) {
  const { path } = useLocation();
  const may = useMay();
  const counts = useCounts().data;
  const item = ({ page, label, queue }: Section) => {
    const count = queue && counts?.[queue];
    return (
      <a
        key={page}
        href={placeOf(page)}
        aria-current={`${path}/` === placeOf(page && `${page}/`) ? 'page' : undefined}
      >
        {label} {!!count && <span className="count">{countText(count)}</span>}
      </a>
    );
  };
  return (
    <nav aria-label="Các mục">
      {Object.entries(sections).map(([heading, all]) => {
        const offered = all.filter(({ roles = ['support' as const] }) => roles.some(may));
        return (
          offered.length > 0 && (
            <div key={heading}>
              {heading && <p>{heading}</p>}
              {offered.map(item)}
            </div>
          )
        );
      })}
    </nav>
  );
}

interface Props {
  account: Account;
  sandbox: boolean;
  sections: Record<string, Section[]>;
  children: ReactNode;
}

export function Frame({ account, sandbox, sections, children }: Props) {
  const leave = () =>
    void call(signOut, {}).then(resetSession, (error: unknown) => announce((error as Error).message));
  return (
    <div className="frame">
      <header className="side">
        <Wordmark />
        <Menu sections={sections} />
        <div className="account">
          <p>
            <strong>{account.name}</strong>
            <small>{ROLE_LABELS[account.role]}</small>
          </p>
          <button onClick={leave}>Đăng xuất</button>
        </div>
      </header>
      <main>
        <div className="top">
          {useMay()('support') && <SearchBox />}
          {sandbox && <span className="badge warn">Dữ liệu mẫu</span>}
        </div>
        {children}
        <p className="toast" role="status">
          {toast.value}
        </p>
      </main>
    </div>
  );
}
