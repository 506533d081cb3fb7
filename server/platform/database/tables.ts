import type { Kysely } from 'kysely';
import type { CareTables } from './schema/care';
import type { CommissionTables } from './schema/commission';
import type { LocationTables } from './schema/locations';
import type { OfferTables } from './schema/offers';
import type { OrderTables } from './schema/orders';
import type { PlatformTables } from './schema/platform';
import type { ShopTables } from './schema/shop';
import type { StaffTables } from './schema/staff';
import type { SubscriptionTables } from './schema/subscriptions';
import type { TelemetryTables } from './schema/telemetry';

/** The whole schema. Times are milliseconds since 1970, money is whole đồng, and flags are 0 or 1, on both databases. */
export type Tables = PlatformTables &
  OrderTables &
  SubscriptionTables &
  ShopTables &
  OfferTables &
  CommissionTables &
  CareTables &
  LocationTables &
  TelemetryTables &
  StaffTables;

export type Customer = Omit<Tables['customers'], 'created_at'>;

export type Database = Kysely<Tables>;
