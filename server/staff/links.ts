import { tidy } from '../../src/contract/rules/words';
import { makeLink } from '../../src/contract/staff-books';
import { audit } from '../platform/audit';
import { issueLink } from '../platform/auth/links';
import { partsOf } from '../platform/feature-parts';
import { refusal } from '../platform/http/answers';
import { change } from '../platform/http/read';
import type { Services } from '../platform/services';

/** Production's console has its own listener, so a path alone would lead nowhere. */
export const publicOrigin = ({ config }: Services) =>
  config.pagesUrl ?? (config.production ? `http://127.0.0.1:${config.port}` : '');

const NOUNS = { slip: 'Phiếu giao hàng', incident: 'Sự cố' };

export const newLink = change(makeLink, async ({ kind, id }, call) => {
  const link = partsOf(call.features, 'links').get(kind);
  for (const subject of [tidy(id), tidy(id).toUpperCase()]) {
    if (!link || !(await link.exists(subject, call))) continue;
    const order_code = kind === 'slip' ? subject : null;
    await audit(call, call.staff.name, {
      action: 'link made',
      order_code,
      detail: `${NOUNS[kind]} ${subject}`,
    });
    return {
      url: publicOrigin(call) + (await issueLink(call, kind, link, subject)),
      expires_at: Date.now() + link.lifetimeMs,
    };
  }
  throw refusal(`Không tìm thấy ${NOUNS[kind].toLowerCase()} có mã này.`);
});
