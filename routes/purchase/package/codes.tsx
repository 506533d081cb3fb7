// Promotion, voucher and referral codes on the form. This file is fetched only where the API takes codes.
import { useState } from 'react';
import { Await, Button, call, isFailure, ListButton, ListCard, useLoad } from 'telco-webview/kit';
import { isOn } from '../../../src/config/settings';
import { CodeSheet } from '../../../src/checkout/code-sheet';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { checkCode, listCodes, LONGEST_CODE } from '../../../src/contract/offers';
import { shortfallOf } from '../../../src/contract/rules/discount';
import { draft, editDraft } from './draft';
import type { Bill } from './offer';

const held = () => draft.value.codes ?? [];

const check = (typed: string) => call(checkCode, { promo_code: typed.slice(0, LONGEST_CODE) });

/** A code takes the place of an earlier one of its type. */
async function apply(typed: string) {
  const { target } = draft.peek();
  const code = await check(typed);
  if (draft.peek().target !== target) return;
  editDraft({ codes: [...held().filter(({ type }) => type !== code.type), code], codeNotice: undefined });
}

/** A code that is refused leaves the form usable, and the form says why it takes nothing off. */
export async function applyLinked(linkedCode: string) {
  try {
    await apply(linkedCode);
  } catch (error) {
    if (!isFailure(error, 'refused')) throw error;
    editDraft({ codeNotice: error.answer?.msg });
  }
  editDraft({ linkedCode });
}

/** After an order's refusal: reads each code's terms again, and drops those that can no longer be used. */
export async function checkAgain() {
  const codes = [];
  for (const known of held()) {
    try {
      codes.push(await check(known.code));
    } catch (error) {
      if (!isFailure(error, 'refused')) codes.push(known);
    }
  }
  editDraft({ codes });
}

function OnOffer({ onChoose }: { onChoose: (code: string) => void }) {
  const listed = useLoad(() => call(listCodes, {}), '', { quiet: true });
  return (
    <Await of={listed} skeleton={[3]}>
      {(codes) =>
        codes
          .filter(({ code }) => held().every((other) => other.code !== code))
          .map(({ code, title, terms }) => (
            <ListButton key={code} title={title} detail={terms} onClick={() => onChoose(code)} />
          ))
      }
    </Await>
  );
}

export function CodesCard({ bill }: { bill: Bill }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const detail = held().map((code) => shortfallOf(code, bill.price) ?? `${code.code}: ${code.title}`);
  function remove(code: string) {
    editDraft({ codes: held().filter((other) => other.code !== code) });
    close();
  }
  return (
    <ListCard>
      <ListButton
        title={isOn('commission') ? 'Mã ưu đãi hoặc mã giới thiệu' : 'Mã ưu đãi'}
        detail={detail.length > 0 && detail.map((line) => <div key={line}>{line}</div>)}
        onClick={() => setOpen(!checkout.locked.value)}
      />
      {open && (
        <CodeSheet title="Mã ưu đãi" tall send={apply} onClose={close}>
          {(finish) => (
            <>
              {held().map(({ code }) => (
                <Button key={code} kind="plain" onClick={() => remove(code)}>
                  Bỏ mã {code}
                </Button>
              ))}
              <OnOffer onChoose={finish} />
            </>
          )}
        </CodeSheet>
      )}
    </ListCard>
  );
}
