import { useEffect, type ReactNode } from 'react';
import type { ApiCall } from '../../src/contract/call';
import type { Page } from '../../src/contract/page';
import { useAddress } from '../address';
import { useCall } from '../api';
import { Loaded } from './page';

/** A `number` is set to the right, and `buttons` have a heading for screen readers alone. */
export type Column<Row> = [
  heading: string,
  cell: (row: Row) => ReactNode,
  kind?: 'number' | 'short' | 'buttons',
];

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  /** What stands in place of a table without rows. */
  empty: string;
  /** Keeps a row's buttons, and the focus on one, with that row as others come and go. */
  keyOf: (row: Row) => string | number;
}

export function Table<Row>({
  label,
  columns,
  empty,
  keyOf,
  rows,
  total,
}: TableProps<Row> & { rows: Row[]; total?: Row }) {
  if (!rows.length) return <p className="empty">{empty}</p>;
  const line = (row: Row) => (
    <tr key={keyOf(row)}>
      {columns.map(([heading, cell, kind]) => (
        <td key={heading} className={kind}>
          {cell(row)}
        </td>
      ))}
    </tr>
  );
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map(([heading, , kind]) => (
            <th key={heading} scope="col" className={kind}>
              <span className={kind === 'buttons' ? 'unseen' : undefined}>{heading}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(line)}</tbody>
      {total && <tfoot>{line(total)}</tfoot>}
    </table>
  );
}

interface PagedProps<Request, Row> extends TableProps<Row> {
  entry: ApiCall<Request, Page<Row>>;
  request: NoInfer<Request>;
}

function Pages<Request extends { page?: number }, Row>({
  entry,
  request,
  ...table
}: PagedProps<Request, Row>) {
  const [address, change] = useAddress();
  const page = /^[1-9]\d{0,4}$/.test(address.page ?? '') ? Number(address.page) : 1;
  const setPage = (next: number) => change({ page: next > 1 ? String(next) : '' });
  const query = useCall(entry, { ...request, page }, { live: true, keep: true });
  const emptied = page > 1 && !query.isPlaceholderData && query.data?.items.length === 0;
  useEffect(() => {
    if (emptied) setPage(page - 1);
  });
  return (
    <Loaded query={query}>
      {({ items, has_more }) => (
        <>
          <Table {...table} rows={items} />
          {(has_more || page > 1) && (
            <div className="pager">
              <span>Trang {page}</span>
              <button disabled={page === 1} onClick={() => setPage(page - 1)}>
                Trang trước
              </button>
              <button disabled={!has_more} onClick={() => setPage(page + 1)}>
                Trang sau
              </button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

/** A list that the server gives a page at a time. Its page is kept in the address, so a screen has one such list. */
export const PagedTable = <Request extends { page?: number }, Row>(props: PagedProps<Request, Row>) => (
  <Pages key={JSON.stringify(props.request)} {...props} />
);
