import { type TelemetryEntry } from '../../../src/contract/sandbox';
import * as calls from '../../../src/contract/telemetry';
import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { spend, type Limit } from '../../platform/http/limits';
import { change } from '../../platform/http/read';
import type { Call, Identified } from '../../platform/http/route';
import { noteErrors, noteVisit } from './field-reports';
import { fieldSummary } from './field-summary';

const ROWS: Limit = { name: 'telemetry rows', most: 1000, windowMs: HOUR, guards: 'load' };

async function store(call: Call<Identified>, kind: TelemetryEntry['kind'], bodies: object[]) {
  const { db, customer } = call;
  await spend(call, ROWS, customer.id, bodies.length);
  const created_at = Date.now();
  const rows = bodies.map((body) => ({
    customer_id: customer.id,
    kind,
    body: JSON.stringify(body),
    created_at,
  }));
  await db.insertInto('telemetry').values(rows).execute();
}

// Only the known fields are kept, so neither the credential nor anything sent along with them is stored.
const receiveEvents = change(calls.sendEvents, async (events, call) => {
  await store(
    call,
    'event',
    events.map(({ key, segmentation }) => {
      const { type, target_type, target_id, session_id, external_id, id } = segmentation;
      return {
        key,
        customer_id: call.customer.id,
        segmentation: { type, target_type, target_id, session_id, external_id, id },
      };
    }),
  );
  for (const event of events) await noteVisit(call, event);
});

const receiveErrors = change(calls.sendErrors, async (reports, call) => {
  await store(
    call,
    'error',
    reports.flatMap(({ errors }) =>
      errors.map(({ error_code, timestamp, detail }) => ({ error_code, timestamp, detail })),
    ),
  );
  await noteErrors(call, reports);
});

export const feature: Feature = {
  handlers: [receiveEvents, receiveErrors, fieldSummary],
};
