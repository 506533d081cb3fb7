import { tidyWords } from '../../../src/contract/rules/words';
import type { NewAddress, Addresses } from '../../../src/contract/shop';
import * as calls from '../../../src/contract/shop';
import { refusal } from '../../platform/http/answers';
import { readName, readPhone } from '../../platform/http/customer-input';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { write } from '../../platform/http/write';
import { addressLine, addressParts } from '../../features/locations/address';

const MOST_ADDRESSES = 10;

/** The newest first. */
export const addressesOf = ({ db, customer }: Call) =>
  db
    .selectFrom('delivery_addresses')
    .select(['id', 'fullname', 'phone', 'address'])
    .where('customer_id', '=', customer.id)
    .orderBy('id', 'desc')
    .execute();

const addressBook = async (call: Call): Promise<Addresses> => ({ list_address: await addressesOf(call) });

async function remove({ db, customer }: Call, id: number) {
  await db
    .deleteFrom('delivery_addresses')
    .where('id', '=', id)
    .where('customer_id', '=', customer.id)
    .execute();
}

/** A listed street is no part of `address_no`. One that was typed follows the house there. */
function houseIn(line: string, { street_id, address_no, house = '' }: NewAddress) {
  const start = tidyWords(street_id ? address_no : house);
  return start && line.startsWith(`${start}, `) ? start : null;
}

async function add(request: NewAddress, call: Call) {
  const fullname = readName(request.fullname, 'người nhận');
  const phone = readPhone(request.phone);
  const address = await addressLine(call, request);
  const known = await addressesOf(call);
  // Saving the same one again, as a retry does, only moves it to the top.
  const same = known.find((it) => it.fullname === fullname && it.phone === phone && it.address === address);
  if (same) await remove(call, same.id);
  else if (known.length >= MOST_ADDRESSES) {
    throw refusal(`Quý khách chỉ lưu được ${MOST_ADDRESSES} địa chỉ. Vui lòng xóa bớt một địa chỉ.`);
  }
  await call.db
    .insertInto('delivery_addresses')
    .values({ customer_id: call.customer.id, fullname, phone, address, house: houseIn(address, request) })
    .execute();
}

export const addressHandlers = [
  read(calls.listAddresses, (_data, call) => addressBook(call)),
  write(calls.addAddress, (request, call) => add(request, call).then(() => addressBook(call))),
  read(calls.getAddressParts, async ({ address_id }, call) => {
    const saved = await call.db
      .selectFrom('delivery_addresses')
      .select(['address', 'house'])
      .where((eb) => eb.and({ id: address_id, customer_id: call.customer.id }))
      .executeTakeFirst();
    if (!saved) throw refusal('Địa chỉ này không còn trong sổ địa chỉ.');
    return addressParts(call, saved.address, saved.house);
  }),
  write(calls.replaceAddress, async (request, call) => {
    await remove(call, request.address_id);
    await add(request, call);
    return addressBook(call);
  }),
  write(calls.deleteAddress, ({ address_id }, call) =>
    remove(call, address_id).then(() => addressBook(call)),
  ),
];
