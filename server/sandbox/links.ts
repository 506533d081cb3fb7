import { makeLink } from '../../src/contract/sandbox';
import { INCIDENT_LINK } from '../features/incident/incidents';
import { SLIP_LINK, storeSlip } from '../features/slip/slips';
import { issueLink } from '../platform/auth/links';
import { HOUR } from '../platform/clock';
import { randomCode } from '../platform/codes';
import { partsOf } from '../platform/feature-parts';
import { badRequest } from '../platform/http/answers';
import { change } from '../platform/http/read';
import type { Context } from '../platform/services';
import { fullestSlip } from './samples/slips';

/** A new one each time, since a decision closes it. */
async function addIncident({ db, now }: Context) {
  const id = randomCode('SC', 8);
  await db
    .insertInto('incidents')
    .values({
      id,
      name: 'Sự cố mẫu: đứt cáp quang nhánh',
      description:
        'Cáp quang nhánh bị đứt khi thi công đường, gây mất kết nối Internet và truyền hình.\nĐội kỹ thuật đã hàn nối xong sau 90 phút.',
      occurred_at: now - 3 * HOUR,
      customers: 'Từ 100 đến 500',
    })
    .execute();
  return id;
}

async function addSlip(context: Context) {
  const slip = fullestSlip(context.now);
  await storeSlip(context, slip);
  return slip.order_id;
}

/** For each kind of link, stores something for it to open and answers its id. */
const SUBJECTS = new Map([
  [INCIDENT_LINK, addIncident],
  [SLIP_LINK, addSlip],
]);

export const sampleLink = change(makeLink, async ({ kind }, call) => {
  const links = partsOf(call.features, 'links');
  const link = links.get(kind);
  const addSubject = SUBJECTS.get(kind);
  if (!link || !addSubject)
    throw badRequest(`Trường kind phải là một trong: ${[...links.keys()].join(', ')}.`);
  return { url: await issueLink(call, kind, link, await addSubject(call)) };
});
