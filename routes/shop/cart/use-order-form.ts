import { useLayoutEffect, useState } from 'react';
import { draftSlot } from 'telco-webview/kit';
import { OrderForm, type FormProps } from './order-form';

export const formDraft = (merchantId: string) => draftSlot(`shop_${merchantId}`, OrderForm);

/** Release 1 kept one draft for all carts. The first cart that opens takes it over. */
const sharedDraft = draftSlot('shop', OrderForm);

/** What the customer adds to one merchant's cart. */
export function useOrderForm(merchantId: string): FormProps {
  const draft = formDraft(merchantId);
  const [form, setForm] = useState(() => draft.read() ?? sharedDraft.read() ?? OrderForm.create({}));
  useLayoutEffect(() => {
    draft.write(form);
    sharedDraft.clear();
  }, [form]);
  return { form, edit: (change) => setForm((before) => ({ ...before, ...change })) };
}
