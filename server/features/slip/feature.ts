import { slipPath } from '../../../src/contract/slip';
import { withLink, type LinkHolder } from '../../auth/links';
import type { Feature } from '../../feature';
import { refusal } from '../../http/answers';
import { Nothing, post, read, type Call } from '../../http/route';
import { findSlip, SLIP_LINK, slipLinkKind } from './slips';

const printingOrder = read(Nothing, async (_data, call: Call<LinkHolder>) => {
  const slip = await findSlip(call, call.subject);
  if (!slip) throw refusal('Không tìm thấy phiếu giao hàng.');
  return slip;
});

export const feature: Feature = {
  routes: (settings) => [post(slipPath(settings), withLink(SLIP_LINK, 'bearer'), printingOrder)],
  links: { [SLIP_LINK]: slipLinkKind },
};
