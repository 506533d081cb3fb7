import { useState } from 'react';
import {
  Await,
  Button,
  call,
  Card,
  Choices,
  createCheckout,
  Dialog,
  displayDate,
  formatMoney,
  Notice,
  paymentNewBill,
  PaymentStatus,
  Row,
  Rows,
  Screen,
  useAction,
  useLoad,
  type ScreenProps,
} from 'telco-webview/kit';
import { Bill, getStatus, listBills, orderBill } from './calls';

/** It remembers each order on the device, asks the API what became of it, and lets nobody pay twice unasked. */
const checkout = createCheckout({
  scope: 'bills',
  message: paymentNewBill,
  summary: Bill,
  check: (orderId) => call(getStatus, { orderId }),
});

function pay(bill: Bill) {
  const request = { billNumber: bill.number };
  return checkout.pay({
    intent: request,
    summary: bill,
    price: bill.amount,
    place: (key) => call(orderBill, request, key),
  });
}

function Bills({ query }: ScreenProps) {
  // The list loads again whenever a payment settles.
  const loaded = useLoad(() => call(listBills, { contractNo: query.contract }), checkout.settled.value);
  const [chosen, setChosen] = useState<string>();
  const { busy, run } = useAction({ retry: true });
  const due = loaded.data?.bills.filter(({ paid }) => !paid) ?? [];
  const paid = loaded.data?.bills.filter(({ paid }) => paid) ?? [];
  const bill = due.find(({ number }) => number === chosen) ?? due[0];

  const footer = bill && (
    <Button busy={busy} disabled={checkout.locked.value} onClick={() => run(() => pay(bill))}>
      {`Thanh toán ${formatMoney(bill.amount)}`}
    </Button>
  );
  return (
    <Screen title="Cước Internet" back="home" footer={footer}>
      <PaymentStatus
        checkout={checkout}
        success={({ summary, total = summary.amount }, close) => (
          <Dialog
            title="Thanh toán thành công"
            message={`Chúng tôi đã nhận ${formatMoney(total)} cho hoá đơn ${summary.number}.`}
            ok="Đóng"
            cancel={false}
            onAnswer={close}
          />
        )}
      />
      <Await of={loaded} skeleton={[12, 6]}>
        {({ contractNo }) => (
          <>
            {bill ? (
              <Card title={`Hợp đồng ${contractNo}`}>
                <Choices
                  label="Hoá đơn cần thanh toán"
                  value={bill.number}
                  onChoose={setChosen}
                  options={due.map(({ number, title, amount, dueAt }) => ({
                    id: number,
                    title,
                    detail: `Hạn ${displayDate(dueAt)}`,
                    aside: formatMoney(amount),
                  }))}
                />
              </Card>
            ) : (
              <Notice
                title={contractNo ? 'Không có hoá đơn cần thanh toán' : 'Quý khách chưa có hợp đồng Internet'}
              />
            )}
            {paid.length > 0 && (
              <Card title="Đã thanh toán">
                <Rows>
                  {paid.map(({ number, title, amount }) => (
                    <Row key={number} label={title}>
                      {formatMoney(amount)}
                    </Row>
                  ))}
                </Rows>
              </Card>
            )}
          </>
        )}
      </Await>
    </Screen>
  );
}

export const screens = { bills: Bills };
