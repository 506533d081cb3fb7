import { checkContract as entry, type ContractCheck } from '../../../src/contract/purchase';
import { readDetail } from '../../../src/http/answer';
import { callForEnvelope } from '../../../src/session/call';

export async function checkContract(ObjId: number): Promise<ContractCheck> {
  const answer = await callForEnvelope(entry, { ObjId });
  const check = readDetail(entry, answer);
  return { ...check, msg: check.msg || answer.msg };
}
