import { settings } from '../../src/config/settings';
import { list } from '../../src/contract/fields';
import type { Shape } from '../../src/contract/json';
import { Contract, ContractCheck } from '../../src/contract/purchase';
import { servicePath } from '../../src/contract/service';
import { readDetail } from '../../src/http/answer';
import { callAhead, callEvent, callForEnvelope } from '../../src/session/call';

export const callService = <T>(name: string, data: object, shape: Shape<T>, key?: string) =>
  callEvent(servicePath(settings), name, data, shape, key);

export const askService = (type_request: string, data: object) =>
  callForEnvelope(servicePath(settings), { type_request, data });

export const fetchPackagesAhead = () =>
  callAhead(servicePath(settings), { type_request: 'get_list_sa_services', data: {} });

export const listContracts = () => callService('get_list_contracts', {}, list(Contract));

export async function checkContract(ObjId: number): Promise<ContractCheck> {
  const answer = await askService('check_contract', { ObjId });
  const check = readDetail(answer, ContractCheck);
  return { ...check, msg: check.msg || answer.msg };
}
