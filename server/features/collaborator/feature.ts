import { collaboratorPaths, type Summary } from '../../../src/contract/collaborator';
import { formatDate } from '../../../src/contract/rules/dates';
import { profileOf } from '../../auth/guards';
import { DAY } from '../../clock';
import type { Feature } from '../../feature';
import { events, Nothing, raw, read } from '../../http/route';
import { referralCodeOf } from '../commission/referrals';
import { totalsOf } from '../commission/wallet';
import { admissionOf, admitted } from './admission';
import { withFileToken } from './file-tokens';
import { importCollaborators } from './import-collaborators';
import { earningsByMonth, monthOf, NO_EARNINGS } from './months';
import { deletePhoto, getPhotoToken, listPhotos, sendPhoto } from './photos';
import { getReportToken, listReports, sendReport } from './reports';
import { receiveUpload, UPLOAD_LIMIT } from './upload';

const getSummary = read(Nothing, async (_data, call): Promise<Summary> => {
  const { db, now } = call;
  const customer = await profileOf(call);
  const month = (await earningsByMonth(db, customer.id)).get(monthOf(now)) ?? NO_EARNINGS;
  return {
    fullname: customer.fullname,
    referral_code: await referralCodeOf(db, customer.id),
    since: formatDate((await admissionOf(db, customer.id))?.created_at ?? now),
    balance: (await totalsOf(db, customer.id)).balance,
    month_orders: month.orders,
    month_sales: month.sales,
    month_commission: month.commission,
  };
});

export const feature: Feature = {
  routes(settings) {
    const paths = collaboratorPaths(settings);
    return [
      events(paths.events, admitted, {
        get_summary: getSummary,
        get_reports: listReports,
        get_report_token: getReportToken,
        get_photos: listPhotos,
        get_photo_token: getPhotoToken,
        delete_photo: deletePhoto,
      }),
      raw({ method: 'POST', path: paths.upload, bodyLimit: UPLOAD_LIMIT }, admitted, receiveUpload),
      raw({ method: 'GET', path: `${paths.reports}:name` }, withFileToken('report'), sendReport),
      raw({ method: 'GET', path: `${paths.photos}:name` }, withFileToken('photo'), sendPhoto),
    ];
  },
  importers: { collaborators: importCollaborators },
  async customerSamples(persona, { id }, { db, now }) {
    if (persona !== 'collaborator') return;
    await db
      .insertInto('collaborators')
      .values({ customer_id: id, status: 'active', created_at: now - 90 * DAY })
      .execute();
  },
};
