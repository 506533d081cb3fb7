import { badLink, signLink, withLink } from '../../platform/auth/links';
import { MINUTE } from '../../platform/clock';
import type { FileOwner } from '../../platform/http/callers';
import type { Call, Guard } from '../../platform/http/route';
import { admissionOf } from './admission';

const FILE_LINK_LIFETIME = 2 * MINUTE;

type FileKind = 'report' | 'photo';

/** A navigation or an image cannot send headers, so the right to one file travels in its address. */
export const fileToken = async (call: Call, kind: FileKind, name: string) => ({
  token: await signLink(call, kind, `${name}/${call.customer.id}`, FILE_LINK_LIFETIME),
});

/** For a path that ends in `:name`. A link dies with its collaborator's admission. */
export const withFileToken = (kind: FileKind): Guard<FileOwner> => ({
  name: 'link token',
  async check(call) {
    const { subject } = await withLink(kind, 'query').check(call);
    const [name = '', ...rest] = subject.split('/');
    const ownerId = rest.join('/');
    if (name === call.http.req.param('name') && (await admissionOf(call.db, ownerId)))
      return { ownerId, name };
    throw badLink();
  },
});
