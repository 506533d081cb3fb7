import { onTestFinished, vi } from 'vitest';
import { notifyAndMail } from '../../server/platform/inbox/notify';
import { emit } from '../../server/platform/outbox/queue';
import { contextOf } from '../../server/platform/services';
import { startApi } from './harness';

export async function open(receiver, options = {}) {
  onTestFinished(() => receiver?.close());
  const api = await startApi({ ...options, env: { ...receiver?.env, ...options.env } });
  onTestFinished(api.close);
  const queue = async (stream, fullname, services = api.services) =>
    emit(await contextOf(services), 'advice.requested', stream, {
      customer_id: 'KH',
      fullname,
      phone: '',
      email: '',
    });
  const mail = async (email, title = 'Biên nhận', facts = []) =>
    notifyAndMail(await contextOf(api.services), {
      customerId: 'KH',
      email,
      title,
      body: 'Cảm ơn Quý khách.',
      facts,
    });
  const rows = () => api.db.selectFrom('outbox').selectAll().orderBy('id').execute();
  return { ...api, queue, mail, rows };
}

export const names = ({ tries }) => tries.map(({ data }) => data.fullname);
export const after = (ms) => vi.setSystemTime(Date.now() + ms);
