import { useState } from 'react';
import { Button, call, ListButton, ListCard } from 'telco-webview/kit';
import { isOn } from '../../../src/config/settings';
import { checkReferral, listPromotions, type Quote } from '../../../src/contract/shop';
import { Paged } from '../../../src/paging/paged';
import { usePages } from '../../../src/paging/use-pages';
import { CodeSheet } from '../../../src/checkout/code-sheet';
import { applyCode, NO_CODES } from './cart-codes';
import { cartOf, changeCart } from './cart-store';
import type { FormProps } from './order-form';
import { price } from './use-quote';

function Offers({ merchantId, onChoose }: { merchantId: string; onChoose: (code: string) => void }) {
  const offers = usePages((page) => call(listPromotions, { provider_id: merchantId, page }));
  return (
    <Paged of={offers} skeleton={[3, 3]} empty={<p className="muted">Quý khách chưa có ưu đãi nào</p>}>
      {(items) =>
        items.map(({ id, title, terms }) => (
          <ListButton title={title} detail={terms} onClick={() => onChoose(id)} />
        ))
      }
    </Paged>
  );
}

interface Props extends FormProps {
  merchantId: string;
  quote: Quote;
  /** The cart must be priced again. */
  onChange: () => void;
}

/** In both sheets, the empty code takes off what was applied. */
export function CodesCard({ merchantId, quote, onChange, form, edit }: Props) {
  const [open, setOpen] = useState<'promotion' | 'referral'>();
  const close = () => setOpen(undefined);
  const applied = [quote.promotion_code, quote.voucher_code].filter(Boolean).join(', ');

  async function sendPromotion(code: string) {
    // The server judges a code by the cart that it priced last, which may be another device's.
    if (code) await applyCode(merchantId, await price(cartOf(merchantId)), code);
    else changeCart(merchantId, { codes: NO_CODES });
    onChange();
  }
  async function sendReferral(typed: string) {
    edit({
      referral_code: typed && (await call(checkReferral, { referral_code: typed })).referral_code,
    });
  }

  const removal = (finish: (code: string) => void) => (
    <Button kind="plain" onClick={() => finish('')}>
      Bỏ mã đang dùng
    </Button>
  );
  return (
    <ListCard>
      <ListButton title="Mã ưu đãi" detail={applied} onClick={() => setOpen('promotion')} />
      {isOn('commission') && (
        <ListButton title="Mã giới thiệu" detail={form.referral_code} onClick={() => setOpen('referral')} />
      )}
      {open === 'promotion' && (
        <CodeSheet title="Mã ưu đãi" send={sendPromotion} onClose={close}>
          {(finish) => (
            <>
              {(applied || quote.notice) && removal(finish)}
              <Offers merchantId={merchantId} onChoose={finish} />
            </>
          )}
        </CodeSheet>
      )}
      {open === 'referral' && (
        <CodeSheet title="Mã giới thiệu" value={form.referral_code} send={sendReferral} onClose={close}>
          {(finish) => form.referral_code && removal(finish)}
        </CodeSheet>
      )}
    </ListCard>
  );
}
