import type { Kysely } from 'kysely';
import { required } from '../database/columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('locations')
    .addColumn('level', 'text', required)
    .addColumn('province_id', 'bigint', required)
    .addColumn('district_id', 'bigint', required)
    .addColumn('ward_id', 'bigint', required)
    .addColumn('id', 'bigint', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('locations_key', ['level', 'province_id', 'district_id', 'ward_id', 'id'])
    .execute();
}
