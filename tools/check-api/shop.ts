import * as shop from '../../src/contract/shop';
import * as orders from '../../src/contract/shop-orders';
import { checkOrder } from './ordering';
import type { Trial } from './trial';

/** It is never a cash order, which would be shipped, and it is cancelled so that it holds no stock. */
async function checkCart(trial: Trial, { id: product_id, merchant_id }: shop.Product, address_id?: number) {
  const items = [{ product_id, quantity: 1 }];
  const cart = await trial.try(shop.updateCart, { merchant_id, order_id: '', items });
  if (!cart) return;
  const { order_id, kind } = cart;
  const quote = await trial.try(shop.applyPromotion, {
    order_id,
    promotion_code: '',
    type_promotion: 'voucher',
  });
  // An order that a code has made free is confirmed at once.
  if (!quote?.total) return;
  const { total, promotion_code, voucher_code } = quote;
  const request = { order_id, items, total, promotion_code, voucher_code, address_id, new_payment: true };
  const unpaid = await checkOrder(trial, {
    area: 'shop',
    entry: kind === 'tv' ? orders.orderTv : kind === 'game' ? orders.orderGame : orders.orderGoods,
    data: orders.OrderRequest.create({ ...request, account: kind === 'game' ? 'api-check' : '' }),
    price: total,
    status: (order_id_payment) => trial.try(orders.getOrderStatus, { order_id_payment }),
  });
  if (!unpaid?.orderCode) return;
  await trial.try(orders.getOrder, { order_code: unpaid.orderCode });
  await trial.try(orders.cancelOrder, { order_code: unpaid.orderCode });
}

export async function checkShop(trial: Trial) {
  const products = (await trial.try(shop.listProducts, shop.listProducts.request.create({})))?.items ?? [];
  if (products[0]) await trial.try(shop.getProduct, { product_id: products[0].id });
  const addresses = await trial.try(shop.listAddresses, {});
  const [past] = (await trial.try(orders.getHistory, { provider_id: '' }))?.items ?? [];
  if (past) await trial.try(orders.getOrder, { order_code: past.id });
  const product = products.find(({ available }) => available > 0);
  if (trial.target.write && product) await checkCart(trial, product, addresses?.list_address[0]?.id);
}
