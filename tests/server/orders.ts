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
