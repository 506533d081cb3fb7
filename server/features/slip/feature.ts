import * as calls from '../../../src/contract/slip';
import type { Feature } from '../../platform/feature';
import { refusal } from '../../platform/http/answers';
import { read } from '../../platform/http/read';
import { findSlip, SLIP_LINK, slipLinkKind } from './slips';

const printingOrder = read(calls.getSlip, async (_data, call) => {
  const slip = await findSlip(call, call.subject);
  if (!slip) throw refusal('Không tìm thấy phiếu giao hàng.');
  return slip;
});

export const feature: Feature = {
  handlers: [printingOrder],
  links: { [SLIP_LINK]: slipLinkKind },
};
