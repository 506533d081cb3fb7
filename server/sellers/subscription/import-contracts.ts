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
} from '../../platform/imports/cells';
import { target, type Importer } from '../../platform/imports/plan';
import { column, optionalColumn, Table } from '../../platform/imports/table';

const status = oneOf({
  active: ['đang hoạt động', 'hoạt động'],
  suspended: ['tạm ngưng'],
  terminated: ['đã chấm dứt', 'chấm dứt'],
});

const DETAILS = {
  customer_id: column(code, ...CUSTOMER_HEADINGS),
  fullname: column(words(NAME_LIMIT), 'name', 'họ tên', 'họ và tên'),
  phone: column(phoneOrLandline, 'phone number', 'số điện thoại', 'điện thoại', 'SĐT'),
  address: column(words(), 'billing address', 'địa chỉ'),
  email: optionalColumn(email),
  id_number: optionalColumn(idNumber, 'CCCD', 'CMND'),
  status: optionalColumn(status, 'trạng thái'),
  address_no: optionalColumn(words(), 'số nhà'),
  province_id: optionalColumn(whole(0), 'mã tỉnh'),
  district_id: optionalColumn(whole(0), 'mã huyện'),
  ward_id: optionalColumn(whole(0), 'mã xã'),
  street_id: optionalColumn(whole(0), 'mã đường'),
};

export const contractNumber = column(code, 'contract number', 'số hợp đồng', 'SHĐ');

export const importContracts: Importer = {
  summary: 'Adds contracts, and updates those whose number is known.',
  async plan(plan) {
    const table = new Table(plan, { contract_no: contractNumber, ...DETAILS });
    // A column that the file lacks keeps its stored value: a list of new addresses must not revive a contract.
    const given = table.has(Object.keys(DETAILS) as (keyof typeof DETAILS)[]);
    let count = 0;
    for await (const rows of table.batches()) {
      for (const row of rows) plan.problems.requireFirst(row.place, `contract ${row.contract_no}`);
      const contracts = rows.map(({ place, contract_no, ...row }) => ({
        ...row,
        number: contract_no,
        email: row.email ?? '',
        id_number: row.id_number ?? '',
        status: row.status ?? 'active',
        address_no: row.address_no ?? '',
        province_id: row.province_id ?? 0,
        district_id: row.district_id ?? 0,
        ward_id: row.ward_id ?? 0,
        street_id: row.street_id ?? 0,
      }));
      await plan.put(target('contracts', 'number'), contracts, given);
      count += rows.length;
    }
    return `Imported contracts: ${count}.`;
  },
};
