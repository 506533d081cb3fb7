export const standalone = (phone, more = {}) => ({
  registration_phone: phone,
  registration_mail: 'khach@example.com',
  vat_info: null,
  package: { subServiceId: 3903, prePaid: 3 },
  new_payment: true,
  ...more,
});

export const onContract = (objId, order_type, phone, subServiceId = 3903, prePaid = 3) =>
  standalone(phone, { objId, order_type, package: { subServiceId, prePaid } });

export const firstContract = async (customer) =>
  (await customer.service('get_list_contracts')).detail[0].ObjId;

export const serviceInfo = async (customer) => (await customer.service('detail')).detail.serviceInfo;

export const paymentStatus = async (customer, id) =>
  (await customer.service('get_order_code', { order_id_payment: id })).detail.payment_status;

export const standing = async (customer, id) =>
  (await customer.service('get_order_code', { order_id_payment: id })).detail;

export const stateOf = async (customer, id) => (await standing(customer, id)).state;

/** Places a standalone order or one on a contract, and gives its payment's id. */
export const place = async (customer, order) =>
  (await customer.service(order.objId ? 'create_order' : 'create_sa_order', order)).detail.order_id;

/** The types of a customer's events, oldest first. */
export async function eventsOf(api, { customerId }) {
  const sent = api.db.selectFrom('outbox').select('type').where('channel', '=', 'event');
  return (await sent.where('customer_id', '=', customerId).orderBy('id').execute()).map(({ type }) => type);
}

export const chargesOf = (api, id) =>
  api.db
    .selectFrom('charges')
    .selectAll()
    .select('order_id as payment_id')
    .where('order_id', '=', id)
    .orderBy('received_at')
    .execute();

export const passMinutes = (api, minutes) => api.post('/sandbox/clock', { advanceDays: minutes / 1440 });
