import { NAME_LIMIT } from '../../../src/contract/rules/words';
import {
  code,
  CUSTOMER_HEADINGS,
  email,
  idNumber,
  oneOf,
  phoneOrLandline,
  whole,
  words,
  PHONE_HEADINGS,
  STATUS_HEADINGS,
} from '../../platform/imports/cells';
import { target, type Importer, type Plan } from '../../platform/imports/plan';
import { clearableColumn, column, optionalColumn, type Row } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';
import { storeContracts } from './store-contracts';

const status = oneOf({
  active: ['đang hoạt động', 'hoạt động'],
  suspended: ['tạm ngưng'],
  terminated: ['đã chấm dứt', 'chấm dứt'],
});

const DETAILS = {
  customer_id: column(code, ...CUSTOMER_HEADINGS),
  fullname: column(words(NAME_LIMIT), 'name', 'họ tên', 'họ và tên', 'tên khách hàng', 'tên KH'),
  phone: column(phoneOrLandline, ...PHONE_HEADINGS),
  address: column(words(), 'billing address', 'địa chỉ'),
  email: clearableColumn(email),
  id_number: clearableColumn(idNumber, 'CCCD', 'CMND', 'số CCCD', 'số CMND', 'CMND/CCCD', 'CCCD/CMND'),
  status: optionalColumn(status, ...STATUS_HEADINGS),
  address_no: clearableColumn(words(), 'số nhà'),
  province_id: clearableColumn(whole(0), 'mã tỉnh'),
  district_id: clearableColumn(whole(0), 'mã huyện'),
  ward_id: clearableColumn(whole(0), 'mã xã'),
  street_id: clearableColumn(whole(0), 'mã đường'),
};

const NEW_CONTRACT = {
  status: 'active',
  email: '',
  id_number: '',
  address_no: '',
  province_id: 0,
  district_id: 0,
  ward_id: 0,
  street_id: 0,
} as const;

export const contractNumber = column(
  code,
  'contract number',
  'số hợp đồng',
  'SHĐ',
  'số HĐ',
  'mã hợp đồng',
  'mã HĐ',
);

export const CONTRACT_COLUMNS = { contract_no: contractNumber, ...DETAILS };
export const CONTRACTS = target('contracts', 'number');

/** For a batch of a file, or of the operator's API. */
export async function planContracts(plan: Plan, rows: Row<typeof CONTRACT_COLUMNS>[]) {
  for (const row of rows) plan.problems.requireFirst(row.place, `contract ${row.contract_no}`);
  const contracts = rows.map(({ contract_no, ...row }) => ({ ...row, number: contract_no }));
  await plan.put(CONTRACTS, contracts, NEW_CONTRACT);
}

export const importContracts: Importer = {
  summary: 'Adds contracts, and updates those whose number is known.',
  async plan(plan) {
    let count = 0;
    for await (const rows of readTable(plan, CONTRACT_COLUMNS)) {
      await planContracts(plan, rows);
      count += rows.length;
    }
    return `Imported contracts: ${count}.`;
  },
  store: storeContracts,
};
