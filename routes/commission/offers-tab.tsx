import { useState } from 'react';
import { string } from 'superstruct';
import {
  Button,
  ButtonRow,
  Card,
  displayDate,
  draftSlot,
  navigate,
  Notice,
  notify,
  useAction,
} from 'telco-webview/kit';
import { openInApp } from '../../src/shell/native-screens';
import type { Offer, OfferKind } from '../../src/contract/commission';
import { allowedUrl, BAD_LINK } from '../../src/links/allowed';
import { isRoute } from '../../src/links/route';
import { Paged } from '../../src/paging/paged';
import { useKeptPages } from '../../src/paging/use-kept-pages';
import { clickOffer, getOffers, takeCode } from './calls';
import { CodeBox } from './code-box';
import { GIFT } from './gift-icon';

async function visit({ id, title }: Offer) {
  const { link } = await clickOffer(id);
  const url = allowedUrl(link);
  if (isRoute(link)) navigate(link);
  else await (url ? openInApp(url, title) : notify(BAD_LINK));
}

function OfferCard({ kind, offer }: { kind: OfferKind; offer: Offer }) {
  // The list may be the one from before the code was taken, and not every API lists a customer's own code.
  const slot = draftSlot(`code_${kind}_${offer.id}`, string());
  const [taken, setTaken] = useState(() => slot.read());
  const code = offer.code || taken;
  const taking = useAction({ retry: true });
  const visiting = useAction({ retry: true });
  async function take() {
    const given = (await takeCode(kind, offer.id)).code;
    slot.write(given);
    setTaken(given);
  }
  return (
    <Card title={offer.title}>
      <div>
        <p>{offer.description}</p>
        {offer.ends_at && <p className="muted small">Dùng đến hết {displayDate(offer.ends_at)}</p>}
      </div>
      {code && <CodeBox code={code} />}
      {(offer.has_link || !code) && (
        <ButtonRow>
          {offer.has_link && (
            <Button kind="secondary" busy={visiting.busy} onClick={() => visiting.run(() => visit(offer))}>
              Xem ưu đãi
            </Button>
          )}
          {!code && (
            <Button disabled={offer.sold_out} busy={taking.busy} onClick={() => taking.run(take)}>
              {offer.sold_out ? 'Đã hết mã' : 'Lấy mã'}
            </Button>
          )}
        </ButtonRow>
      )}
    </Card>
  );
}

export function OffersTab({ kind }: { kind: OfferKind }) {
  const offers = useKeptPages((page) => getOffers(kind, page), kind);
  return (
    <Paged of={offers} skeleton={[12, 12]} empty={<Notice title="Hiện chưa có ưu đãi nào" icon={GIFT} />}>
      {(items) => items.map((offer) => <OfferCard key={offer.id} kind={kind} offer={offer} />)}
    </Paged>
  );
}
