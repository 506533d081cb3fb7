import type { Generated } from 'kysely';
import { array, size } from 'superstruct';
import type { TelemetryEntry } from '../../../src/contract/sandbox';
import { ErrorReport, TrackingEvent } from '../../../src/contract/telemetry';
import { readToken } from '../../auth/tokens';
import { DAY } from '../../clock';
import type { Feature } from '../../feature';
import { failure } from '../../http/answers';
import { LARGEST_PAGE } from '../../http/paging';
import { anyone, post, raw, read, type Call, type Guard, type Identified } from '../../http/route';
import { sendJson } from '../../http/send';
import { ERRORS_PATH, EVENTS_PATH } from './paths';

declare module '../../database/tables' {
  interface Tables {
    telemetry: {
      id: Generated<number>;
      customer_id: string;
      kind: TelemetryEntry['kind'];
      body: string;
      created_at: number;
    };
  }
}

const KEPT_FOR = 30 * DAY;
const LONGEST_BATCH = 50;

/** Refuses without the session's statuses: telemetry must never start a renewal. */
const withTrackingToken: Guard<Identified> = {
  name: 'tracking token',
  async check(call) {
    const claims = await readToken(call, 'tracking', call.http.req.header('Token'));
    if (typeof claims === 'string') throw failure(401, 'Mã theo dõi không hợp lệ hoặc đã hết hạn.');
    return { customer: { id: claims.sub } };
  },
};

async function store({ db, customer }: Call<Identified>, kind: TelemetryEntry['kind'], bodies: object[]) {
  const created_at = Date.now();
  const rows = bodies.map((body) => ({
    customer_id: customer.id,
    kind,
    body: JSON.stringify(body),
    created_at,
  }));
  await db.insertInto('telemetry').values(rows).execute();
  await db
    .deleteFrom('telemetry')
    .where('created_at', '<', created_at - KEPT_FOR)
    .execute();
}

// Only the known fields are kept, so neither the credential nor anything sent along with them is stored.
const receiveEvents = read(size(array(TrackingEvent), 1, LONGEST_BATCH), (events, call: Call<Identified>) =>
  store(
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
  ),
);

const receiveErrors = read(size(array(ErrorReport), 1, LONGEST_BATCH), (reports, call: Call<Identified>) =>
  store(
    call,
    'error',
    reports.flatMap(({ errors }) =>
      errors.map(({ error_code, timestamp, detail }) => ({ error_code, timestamp, detail })),
    ),
  ),
);

async function showEntries({ db, http }: Call<object>) {
  const customerId = http.req.query('customerId');
  const newest = db.selectFrom('telemetry').selectAll().orderBy('id', 'desc').limit(LARGEST_PAGE);
  const rows = await (customerId ? newest.where('customer_id', '=', customerId) : newest).execute();
  const entries = rows.map(({ id, kind, created_at, body }): TelemetryEntry => ({
    id,
    kind,
    at: new Date(created_at).toISOString(),
    body: JSON.parse(body),
  }));
  return sendJson(http, { entries });
}

export const feature: Feature = {
  routes: () => [
    post(EVENTS_PATH, withTrackingToken, receiveEvents),
    post(ERRORS_PATH, withTrackingToken, receiveErrors),
  ],
  sandboxRoutes: () => [raw({ method: 'GET', path: '/sandbox/telemetry' }, anyone, showEntries)],
};
