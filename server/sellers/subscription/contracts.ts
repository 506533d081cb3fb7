import type { Contract, ContractCheck } from '../../../src/contract/purchase';
import * as calls from '../../../src/contract/purchase';
import { contactOf } from '../../../src/contract/rules/contact';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { profileOf } from '../../platform/auth/guards';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { invoicesOnOffer } from './invoices';
import { phaseOf, revisionOf } from './lifecycle';
import {
  isPayerOrHolder,
  subscriptionOn,
  subscriptionsOfCustomer,
  type CurrentSubscription,
} from './subscriptions';

const STATUS = {
  active: { Status: '1', StatusName: 'Đang hoạt động' },
  suspended: { Status: '2', StatusName: 'Tạm ngưng' },
  terminated: { Status: '3', StatusName: 'Đã chấm dứt' },
};

export const listContracts = (db: Database, customerId: string) =>
  db
    .selectFrom('contracts')
    .selectAll()
    .where('customer_id', '=', customerId)
    .where('status', '!=', 'terminated')
    .orderBy('id')
    .execute();

/**
 * A contract that the customer owns, or whose account they hold, with the subscription that can be renewed on it. Any
 * other is refused exactly as one that does not exist.
 */
export async function reachContract(call: Call, id: number) {
  const contract = await call.db.selectFrom('contracts').selectAll().where('id', '=', id).executeTakeFirst();
  const found = await subscriptionOn(call.db, id);
  const current = found?.state === 'terminated' ? undefined : found;
  const isOwn = contract?.customer_id === call.customer.id;
  if (contract && (isOwn || (current && isPayerOrHolder(current, await profileOf(call)))))
    return { contract, current };
  throw refusal('Không tìm thấy hợp đồng của Quý khách.');
}
type Reached = Awaited<ReturnType<typeof reachContract>>;

const statusOf = ({ contract, current }: Reached) => current?.status ?? contract.status;

export const suspension = (what: string, { settings }: Call) =>
  `${what} đang tạm ngưng. Quý khách vui lòng liên hệ ${contactOf(settings.brand)} để được hỗ trợ.`;

/** Why nothing can be bought on this contract. */
function obstacleOf(reached: Reached, call: Call): string | undefined {
  const [status, { number }] = [statusOf(reached), reached.contract];
  if (status === 'active') return undefined;
  return status === 'suspended'
    ? suspension(
        `${reached.contract.status === 'active' ? 'Gói dịch vụ trên hợp đồng' : 'Hợp đồng'} ${number}`,
        call,
      )
    : `Hợp đồng ${number} đã chấm dứt. Quý khách vui lòng thực hiện đăng ký mới.`;
}

/** A contract on which this customer can buy something. */
export async function sellingContract(call: Call, id: number): Promise<Reached> {
  const reached = await reachContract(call, id);
  const obstacle = obstacleOf(reached, call);
  if (obstacle) throw refusal(obstacle);
  return reached;
}

export const notActivated = ({ package_name, contract_number }: CurrentSubscription) =>
  refusal(`Gói ${package_name} trên hợp đồng ${contract_number} chưa kích hoạt.`);

export const getListContracts = read(calls.listContracts, async (_data, { db, customer }) => {
  const contracts = await listContracts(db, customer.id);
  const held = contracts.length ? await subscriptionsOfCustomer(db, customer.id) : [];
  return contracts.map((contract): Contract => ({
    ObjId: contract.id,
    ObjContract: contract.number,
    IdNumber: contract.id_number,
    FullName: contract.fullname,
    PhoneSMS: contract.phone,
    EmailRef: contract.email,
    BillingAddress: contract.address,
    ...STATUS[contract.status],
    ObjAddressNo: contract.address_no,
    ObjLocationId: contract.province_id || undefined,
    ObjDistrictId: contract.district_id || undefined,
    ObjWardId: contract.ward_id || undefined,
    ObjStreetId: contract.street_id || undefined,
    PackageName: held.find(({ contract_id }) => contract_id === contract.id)?.package_name,
    PackagePhone: held.find(({ contract_id }) => contract_id === contract.id)?.phone,
  }));
});

export const checkContract = read(calls.checkContract, async ({ ObjId }, call): Promise<ContractCheck> => {
  const reached = await reachContract(call, ObjId);
  const obstacle = obstacleOf(reached, call);
  if (obstacle) return { status_name: statusOf(reached).toUpperCase(), msg: obstacle };
  const { current } = reached;
  if (!current) return { status_name: 'BUY_MORE', msg: '' };
  const phase = phaseOf(current, call.now);
  return {
    status_name: phase === 'waiting' ? 'NOT_ACTIVATED' : phase === 'running' ? 'UPGRADE' : 'RENEWAL',
    msg: '',
    data: {
      PhoneNumber: current.phone,
      Email: current.email,
      SubServiceId: current.package_id,
      PackageName: current.package_name,
      ToDate: current.expires_at === null ? '' : formatDateTime(current.expires_at),
      Revision: revisionOf(current),
      Trial: current.on_trial === 1 || undefined,
      ContractNo: current.contract_number,
      ...(await invoicesOnOffer(call, current)),
    },
  };
});
