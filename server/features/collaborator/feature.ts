import type { Summary } from '../../../src/contract/collaborator';
import * as calls from '../../../src/contract/collaborator';
import { formatDate } from '../../../src/contract/rules/dates';
import { profileOf } from '../../platform/auth/guards';
import type { Feature } from '../../platform/feature';
import { raw, read } from '../../platform/http/read';
import { referralCodeOf } from '../commission/referrals';
import { totalsOf } from '../commission/wallet';
import { admissionOf } from './admission';
import { importCollaborators } from './import-collaborators';
import { earningsByMonth, monthOf, NO_EARNINGS } from './months';
import { deletePhoto, getPhotoToken, listPhotos, sendPhoto } from './photos';
import { getReportToken, listReports, sendReport } from './reports';
import { receiveUpload, UPLOAD_LIMIT } from './upload';

const getSummary = read(calls.getSummary, async (_data, call): Promise<Summary> => {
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
  handlers: [
    getSummary,
    listReports,
    getReportToken,
    listPhotos,
    getPhotoToken,
    deletePhoto,
    raw(calls.uploadPhotos, receiveUpload, UPLOAD_LIMIT),
    raw(calls.downloadReport, sendReport),
    raw(calls.downloadPhoto, sendPhoto),
  ],
  importers: { collaborators: importCollaborators },
};
