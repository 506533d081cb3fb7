import { expect, test } from './support/fixtures';
import { click, confirmWith, customerOn, expectAccessible, link, openConsole } from './support/staff-steps';

test('finance settles a suspicious payment, and stops a refund that its gateway never ends', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  const [twice, suspected] = [await customerOn(server), await customerOn(server)];
  const replaced = await twice.order();
  await twice.payThrough(replaced, 'momo', { refund: 'stuck', delayMs: '1500' });
  await server.sandbox.settle({
    orderId: await twice.order({ registration_mail: 'moi@example.com' }),
    outcome: 'SUCCESS',
  });
  await suspected.payThrough(await suspected.order(), 'vnpay', { outcome: 'suspicious' });
  await openConsole(page, server);
  await link(page, 'Chờ cổng 1').click();
  await expect(page.getByRole('row', { name: 'mã 07' })).toBeVisible();
  await expect.poll(() => twice.stateOf(replaced)).toBe('REFUNDING');
  await fetch(`${server.origin}/sandbox/clock`, { method: 'POST', body: JSON.stringify({ advanceDays: 2 }) });
  await expect(async () => {
    await page.reload();
    await expect(page.getByRole('row', { name: 'Hoàn tiền: MoMo báo vẫn đang xử lý' })).toBeVisible({
      timeout: 1000,
    });
  }).toPass();
  await expectAccessible(page);

  await click(page, 'Đã thu');
  await page.getByRole('textbox', { name: 'Căn cứ' }).fill('Đã duyệt trên VNPay');
  await click(page.getByRole('dialog'), 'Đã thu');
  await expect(page.getByRole('row', { name: 'mã 07' })).toHaveCount(0);
  await click(page, 'Dừng hoàn');
  await confirmWith(page, 'MoMo xác nhận không hoàn');
  await expect(page.getByText('Không có giao dịch nào chờ cổng quá lâu.')).toBeVisible();
  await expect(link(page, 'Tiền chờ xử lý 1')).toBeVisible();
});
