import * as calls from '../../src/contract/purchase';
import { readDetail } from '../../src/http/answer';
import { call, callAhead, callForEnvelope } from '../../src/session/call';

export const fetchPackagesAhead = () => callAhead(calls.listPackages, {});

export const listContracts = () => call(calls.listContracts, {});

export async function checkContract(ObjId: number): Promise<calls.ContractCheck> {
  const answer = await callForEnvelope(calls.checkContract, { ObjId });
  const check = readDetail(calls.checkContract, answer);
  return { ...check, msg: check.msg || answer.msg };
}
