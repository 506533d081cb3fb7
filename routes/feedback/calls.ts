import { call, isFailure } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import { isRecord } from '../../src/contract/json';
import { contactOf } from '../../src/contract/rules/contact';
import { getStatus } from '../../src/contract/service';
import { ALREADY_RECORDED, type Registration, type Answer } from '../../src/contract/survey';
import * as calls from '../../src/contract/survey';
import { ApiFailure } from '../../src/http/failure';
import { adviceClosed, recordedRequest } from '../../src/service-intro/advice';

const survey_id = settings.codes.survey;

export const loadStatus = () => call(getStatus, { survey_id });

/** "Already recorded" is what a retry hears when the first answer was lost. False for that, true for a plain success. */
const isNew = (sending: Promise<unknown>) =>
  sending.then(
    () => true,
    (error: unknown) => {
      const detail = isFailure(error, 'refused') && error.answer?.detail;
      if (!isRecord(detail) || detail.reason !== ALREADY_RECORDED) throw error;
      return false;
    },
  );

/** Resolves only if these very details are recorded: an API may keep those of another device, or none. */
export async function sendRegistration(given: Registration) {
  if (await isNew(call(calls.register, given))) return;
  const kept = await recordedRequest();
  if (kept?.fullname === given.fullname && kept.phone === given.phone && kept.email === given.email) return;
  const msg = kept
    ? `Quý khách đã đăng ký tư vấn trước đó với số ${kept.phone}, nên thông tin vừa nhập chưa được ghi nhận. Để thay đổi, xin liên hệ ${contactOf(settings.brand)}.`
    : adviceClosed();
  throw new ApiFailure('refused', { status: 0, msg, detail: null });
}

export const sendAnswers = (list_data: Answer[]) => isNew(call(calls.sendAnswers, { survey_id, list_data }));
