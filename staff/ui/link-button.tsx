import { useEffect, useRef, useState } from 'react';
import { formatDateTime } from '../../src/contract/rules/dates';
import { LONGEST_TYPED } from '../../src/contract/staff';
import { makeLink } from '../../src/contract/staff-books';
import { call } from '../api';
import { ActButton, AskButton, type Action } from './action';

function ReadyToCopy({ url }: { url: string }) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), [url]);
  return (
    <input
      ref={input}
      readOnly
      aria-label="Liên kết vừa tạo"
      value={url}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** Makes a signed link, and shows it. Without an `id` it asks for one, as a slip may have no order here. */
export function LinkButton({ kind, id }: { kind: 'slip' | 'incident'; id?: string }) {
  const [url, setUrl] = useState('');
  const run: Action['run'] = async (typed) => {
    const link = await call(makeLink, { kind, id: id ?? typed('id') });
    setUrl(new URL(link.url, location.origin).href);
    return `Đã tạo liên kết. Ai có liên kết đều mở được, đến ${formatDateTime(link.expires_at)}.`;
  };
  if (id) return url ? <ReadyToCopy url={url} /> : <ActButton run={run}>Tạo liên kết</ActButton>;
  const title = 'Tạo liên kết phiếu';
  const fields = [{ name: 'id', label: 'Mã đơn trên phiếu', limit: LONGEST_TYPED }];
  return (
    <>
      {url && <ReadyToCopy url={url} />}
      <AskButton action={{ title, fields, confirm: 'Tạo liên kết', run }}>{title}</AskButton>
    </>
  );
}
