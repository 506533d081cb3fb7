import { isAmong } from '../../../src/contract/rules/origins';
import type { Settings } from '../../../src/contract/settings';
import { CellError, code, oneOf, words, type Cell, EXPIRY_HEADINGS } from '../../platform/imports/cells';
import { findStored } from '../../platform/imports/changes';
import { endOfDay } from '../../platform/imports/date-cells';
import { Mentions, quote } from '../../platform/imports/problems';
import { target, type Importer } from '../../platform/imports/plan';
import { clearableColumn, column } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';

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

const OFFERS = target('offers', 'id');
const CODES = target('offer_codes', 'offer_id', 'code');

const offerId = column(code, 'mã ưu đãi');

export const importOffers: Importer = {
  summary: 'Adds affiliate offers and e-wallet vouchers, and replaces those whose id is known.',
  async plan(plan) {
    const columns = {
      offer_id: offerId,
      kind: column(oneOf({ affiliate: ['đối tác'], wallet: ['ví', 'ví điện tử'] }), 'loại'),
      title: column(words(), 'tên ưu đãi', 'tiêu đề'),
      last_day: column(endOfDay, ...EXPIRY_HEADINGS),
      description: clearableColumn(words(1000), 'mô tả'),
      link: clearableColumn(link(plan.store.settings), 'liên kết'),
    };
    const ended = new Mentions();
    let count = 0;
    for await (const rows of readTable(plan, columns)) {
      const offers = rows.map(({ place, offer_id: id, kind, title, last_day, description, link }) => {
        plan.problems.requireFirst(place, `offer ${id}`);
        if (link && kind === 'wallet') plan.problems.add(place, 'only an affiliate offer can have a link');
        if (last_day < plan.store.now) ended.add(id);
        return {
          place,
          id,
          kind,
          title,
          description,
          link: kind === 'wallet' ? null : link,
          ends_at: last_day,
        };
      });
      await plan.put(OFFERS, offers, { description: '', link: '' });
      count += rows.length;
    }
    if (ended.count) plan.notes.push(`Already ended: ${ended.counted}.`);
    return `Imported offers: ${count}.`;
  },
};

export const importOfferCodes: Importer = {
  summary: 'Adds the codes that offers hand out, one to a customer.',
  async plan(plan) {
    const { problems, store } = plan;
    let count = 0;
    for await (const rows of readTable(plan, { offer_id: offerId, code: column(code, 'mã') })) {
      const known = await findStored(
        store.db,
        OFFERS,
        rows.map(({ offer_id }) => ({ id: offer_id })),
      );
      const codes = rows.flatMap(({ place, offer_id, code }) => {
        if (!known.has(offer_id))
          problems.add(place, `there is no offer ${quote(offer_id)}. Import offers first`);
        return problems.earlier(place, `${offer_id} ${code}`) ? [] : [{ place, offer_id, code }];
      });
      await plan.put(CODES, codes);
      count += rows.length;
    }
    const added = plan.effectsOn(CODES).added.count;
    return `Imported codes: ${added}, already known: ${count - added}.`;
  },
};
