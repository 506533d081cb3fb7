/**
 * Why an order was closed unpaid, or why its money was not delivered, as a clause for its customer. The keys are what
 * the API gives as an order's `reason`.
 */
export const CAUSE_CLAUSES = new Map([
  ['cancelled', 'Quý khách đã hủy đơn'],
  ['replaced', 'đã có một đơn mới hơn thay thế'],
  ['superseded', 'gói hoặc giỏ hàng này đã được mua bằng một đơn khác'],
  ['sold_out', 'sản phẩm đã hết hàng'],
  ['code_spent', 'mã giảm giá đã hết lượt dùng'],
  ['phone_in_use', 'số điện thoại đang dùng một gói khác'],
]);
