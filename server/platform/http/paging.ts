import type { SelectQueryBuilder } from 'kysely';

/** One page of a query, which must be ordered by something unique. */
export async function pageOf<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  { page = 1, page_size: pageSize = 20 }: { page?: number; page_size?: number },
) {
  const rows = await query
    .limit(pageSize + 1)
    .offset((page - 1) * pageSize)
    .execute();
  return { rows: rows.slice(0, pageSize), hasMore: rows.length > pageSize };
}
