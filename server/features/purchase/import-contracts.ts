import { NAME_LIMIT } from '../../../src/contract/rules/words';
import type { Importer } from '../../feature';
import { fromNewRow, inBatches } from '../../import/batches';
import { code, email, idNumber, oneOf, phone, whole, words } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, optionalColumn, readTable } from '../../import/table';

const status = oneOf({
  active: ['đang hoạt động', 'hoạt động'],
  suspended: ['tạm ngưng'],
  terminated: ['đã chấm dứt', 'chấm dứt'],
});

const DETAILS = {
  customer_id: column(code, 'mã khách hàng'),
  fullname: column(words(NAME_LIMIT), 'name', 'họ tên', 'họ và tên'),
  phone: column(phone, 'phone number', 'số điện thoại', 'điện thoại', 'SĐT'),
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
const COLUMNS = { contract_no: column(code, 'contract number', 'số hợp đồng', 'SHĐ'), ...DETAILS };

export const importContracts: Importer = {
  summary: 'Adds contracts, and updates those whose number is known.',
  async load(file, { db }) {
    const { rows, problems, has, note } = readTable(decodeText(file), COLUMNS);
    for (const row of rows) problems.requireFirst(row.place, `contract ${row.contract_no}`);
    problems.throwIfAny();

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
    // A column that the file lacks keeps its stored value: a list of new addresses must not revive a contract.
    const given = (Object.keys(DETAILS) as (keyof typeof DETAILS)[]).filter(has);
    await inBatches(contracts, (batch) =>
      db
        .insertInto('contracts')
        .values(batch)
        .onConflict((conflict) => conflict.column('number').doUpdateSet(fromNewRow(given)))
        .execute(),
    );
    return `Imported contracts: ${contracts.length}.${note}`;
  },
};
