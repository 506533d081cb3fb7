import { useLayoutEffect } from 'react';
import { draftSlot } from 'telco-webview/kit';
import { cartOf, changeCart } from './cart-store';
import { OrderForm, type FormProps } from './order-form';

/** What the customer adds to one merchant's cart. It is stored in the cart, and lasts exactly as long. */
export function useOrderForm(merchantId: string): FormProps {
  // Earlier releases kept it in the session, at first as one draft for all carts. The cart takes that over.
  const [own, shared] = [draftSlot(`shop_${merchantId}`, OrderForm), draftSlot('shop', OrderForm)];
  const read = () => cartOf(merchantId).form ?? own.read() ?? shared.read() ?? OrderForm.create({});
  const edit: FormProps['edit'] = (change) => changeCart(merchantId, { form: { ...read(), ...change } });
  useLayoutEffect(() => {
    edit({});
    own.clear();
    shared.clear();
  }, []);
  return { form: read(), edit };
}
