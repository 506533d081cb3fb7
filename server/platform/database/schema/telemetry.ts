import type { Generated } from 'kysely';
import type { TelemetryEntry } from '../../../../src/contract/sandbox';
import type { Stage, Wait } from '../../../../src/contract/telemetry';

interface Report {
  id: Generated<number>;
  /** Each is '' where the page could not tell. */
  build: string;
  engine: string;
  app_version: string;
  created_at: number;
}

export interface TelemetryTables {
  telemetry: {
    id: Generated<number>;
    customer_id: string;
    kind: TelemetryEntry['kind'];
    body: string;
    created_at: number;
  };
  /** A stage is 1 once it has been reached. */
  page_visits: Report & { visit: string } & Record<Wait | Stage, number | null>;
  page_errors: Report & { code: string; detail: string; stack: string };
}
