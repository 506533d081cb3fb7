import { isAmong } from '../../../src/contract/rules/origins';
import type { Settings } from '../../../src/contract/settings';
import type { Importer } from '../../feature';
import { inBatches } from '../../import/batches';
import { CellError, code, oneOf, words, type Cell } from '../../import/cells';
import { endOfDay } from '../../import/date-cells';
import { decodeText } from '../../import/decode-text';
import { quote } from '../../import/problems';
import { column, optionalColumn, readTable } from '../../import/table';

function isAllowed(url: URL, { allowedOrigins, environments }: Settings) {
  const own = Object.values(environments).flatMap(({ api, domain }) => [api, domain]);
  return isAmong(url, [...own, ...allowedOrigins]);
}

/** The pages would refuse any other link, and the customer would be the first to find out. */
const link =
  (settings: Settings): Cell<string> =>
  (text) => {
    if (/^\/(?!\/)[^\s\\]*$/.test(text) || (URL.canParse(text) && isAllowed(new URL(text), settings)))
      return words(2048)(text);
    throw new CellError(
      'must be a path such as /shop, or an address whose origin is in the setting allowedOrigins',
    );
  };

const offerId = column(code, 'mã ưu đãi');

export const importOffers: Importer = {
  summary: 'Adds affiliate offers and e-wallet vouchers, and replaces those whose id is known.',
  async load(file, { db, settings }) {
    const { rows, problems, note } = readTable(decodeText(file), {
      offer_id: offerId,
      kind: column(oneOf({ affiliate: ['đối tác'], wallet: ['ví', 'ví điện tử'] }), 'loại'),
      title: column(words(), 'tên ưu đãi'),
      last_day: column(endOfDay, 'hạn dùng'),
      description: optionalColumn(words(1000), 'mô tả'),
      link: optionalColumn(link(settings), 'liên kết'),
    });
    for (const row of rows) {
      problems.requireFirst(row.place, `offer ${row.offer_id}`);
      if (row.link && row.kind === 'wallet')
        problems.add(row.place, 'only an affiliate offer can have a link');
    }
    problems.throwIfAny();
    for (const { offer_id: id, kind, title, last_day, description = '', link = '' } of rows) {
      const offer = { id, kind, title, description, link, ends_at: last_day };
      await db
        .insertInto('offers')
        .values(offer)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(offer))
        .execute();
    }
    return `Imported offers: ${rows.length}.${note}`;
  },
};

export const importOfferCodes: Importer = {
  summary: 'Adds the codes that offers hand out, one to a customer.',
  async load(file, { db }) {
    const { rows, problems, note } = readTable(decodeText(file), {
      offer_id: offerId,
      code: column(code, 'mã'),
    });
    const known = new Set((await db.selectFrom('offers').select('id').execute()).map(({ id }) => id));
    for (const { place, offer_id } of rows) {
      if (!known.has(offer_id))
        problems.add(place, `there is no offer ${quote(offer_id)}. Import offers first`);
    }
    problems.throwIfAny();
    let added = 0;
    await inBatches(rows, async (batch) => {
      const stored = await db
        .insertInto('offer_codes')
        .values(batch.map(({ offer_id, code }) => ({ offer_id, code })))
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .execute();
      added += stored.length;
    });
    return `Imported codes: ${added}, already known: ${rows.length - added}.${note}`;
  },
};
