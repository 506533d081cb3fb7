import type { ColumnDefinitionBuilder } from 'kysely';

export const required = (column: ColumnDefinitionBuilder) => column.notNull();
export const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
export const unique = (column: ColumnDefinitionBuilder) => column.notNull().unique();
/** `target` is `table.column`. */
export const references = (target: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(target);
