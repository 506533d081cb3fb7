// What one kind of call can do to the server, and to everybody else.
import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { lockCustomer } from '../../../server/platform/http/write';
import { PHOTO_FOLDERS, PHOTO_LIMITS, uploadPhotos } from '../../../src/contract/collaborator';
import { applyPromotion, listPromotions, updateCart } from '../../../src/contract/shop';
import { activateGift } from '../../../src/contract/shop-orders';
import { createStandaloneOrder } from '../../../src/contract/subscription-orders';
import { sendEvents } from '../../../src/contract/telemetry';
import { appToken, phoneOf, sendWebhook, signIn } from '../../deploy/support/operator';
import { standalone } from '../../server/orders';
import { jpegHeader } from '../../support/jpeg';
import { reportBystanders, withBystanders } from './bystanders';
import { filledSite } from './fill';
import { fullDisk } from './full-disk';
import { EVENT } from './journey';
import { csv, many, newSite } from './site';

const FIRST_CUSTOMER = 80_000_000;
const customers = (site, count) =>
  Promise.all(many(count, (index) => signIn(site.origin, FIRST_CUSTOMER + index)));

/** The answers to `send`, called over and over for that long. */
async function repeatFor(seconds, send) {
  const answers = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;)
    answers.push(await send(answers.length));
  return answers;
}

async function promotionLists(run, site) {
  const vouchers = (index) => `V${index},voucher,Mã mẫu,10000,1,${index % 2 ? `K${index}` : ''}`;
  await site.load('promotions', csv('code,type,title,amount,max_uses,customer_id', 10_000, vouchers));
  const readers = await customers(site, 30);
  const seen = await withBystanders(site, () =>
    Promise.all(readers.map(({ headers }) => repeatFor(3, () => site.send(listPromotions, {}, headers)))),
  );
  seen.failed += seen.result.flat().filter(({ status }) => status !== 1).length;
  reportBystanders(run, `${seen.result.flat().length} promotion lists for 30 customers at once`, seen);
}

/** Each of one customer's writes holds a connection while it waits for the one before, which here never ends. */
async function fullPool(run, site) {
  const [stuck, payer] = await customers(site, 2);
  const order = ({ headers }, number) =>
    site.send(createStandaloneOrder, standalone(phoneOf(number)), headers);
  const { detail } = await order(payer, FIRST_CUSTOMER);
  let waiting;
  const notice = await site.withDatabase((db) =>
    db.transaction().execute(async (inside) => {
      await lockCustomer(inside, `C${FIRST_CUSTOMER}`);
      waiting = many(30, (index) => order(stuck, FIRST_CUSTOMER + 1 + index));
      await pause(1000);
      const start = performance.now();
      return {
        ...(await sendWebhook(site.origin, detail.order_id)),
        ms: Math.round(performance.now() - start),
      };
    }),
  );
  await Promise.all(waiting);
  run.target(
    `with every connection of the pool taken, a notice is ${notice.detail?.outcome} in ${notice.ms} ms (≤ 1000)`,
    notice.detail?.outcome === 'delivered' && notice.ms <= 1000,
  );
}

async function guesses(run, site) {
  const [{ headers }] = await customers(site, 1);
  const cart = { merchant_id: 'game', items: [{ product_id: 'game', quantity: 1 }] };
  const { order_id } = (await site.send(updateCart, cart, headers)).detail;
  const answers = await repeatFor(2, (index) =>
    index % 2
      ? site.send(activateGift, { gift_code: `SAI${index}` }, headers)
      : site.send(
          applyPromotion,
          { order_id, promotion_code: `SAI${index}`, type_promotion: 'voucher' },
          headers,
        ),
  );
  const tried = answers.filter(({ detail }) => detail?.reason !== 'TOO_MANY_GUESSES').length;
  run.target(`of ${answers.length} wrong codes, ${tried} were looked up (target ≤ 10)`, tried <= 10);
}

async function telemetry(run, site) {
  const Token = await appToken(FIRST_CUSTOMER, { use: 'tracking' });
  const answers = await repeatFor(2, () => site.send(sendEvents, Array(50).fill(EVENT), { Token }));
  const stored = answers.filter(({ status }) => status === 1).length * 50;
  run.target(
    `of ${answers.length * 50} events from one token, ${stored} were stored (target ≤ 1000)`,
    stored <= 1000,
  );
}

async function uploads(run) {
  const site = await (await newSite(run)).start();
  await site.load(
    'collaborators',
    csv('customer_id,status', 12, (index) => `C${FIRST_CUSTOMER + index},active`),
  );
  const { perUpload, sentBytes } = PHOTO_LIMITS;
  const header = jpegHeader(100, 100);
  const answers = await Promise.all(
    (await customers(site, 12)).map(({ headers }) => {
      const form = new FormData();
      form.append('folder', PHOTO_FOLDERS[0].id);
      form.append('number_of_file', String(perUpload));
      for (let number = 1; number <= perUpload; number++)
        form.append(`file_${number}`, new Blob([header, randomBytes(sentBytes - header.byteLength)]));
      return site.send(uploadPhotos, form, headers);
    }),
  );
  const stored = answers.filter(({ status }) => status === 1).length;
  run.target(
    `twelve 10 MB uploads at once: ${stored} stored, ${Math.round(site.peakMb())} MB resident at most (target ≤ 300)`,
    stored === 12 && site.peakMb() <= 300,
  );
}

export async function floods(run) {
  const site = await filledSite(run, 20_000);
  await promotionLists(run, site);
  if (run.database === 'postgres') await fullPool(run, site);
  await guesses(run, site);
  await telemetry(run, site);
  await uploads(run);
  if (run.database === 'sqlite') await fullDisk(run);
}
