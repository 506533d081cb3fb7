import { unknown } from 'superstruct';
import { settings } from '../../src/config/settings';
import { isRecord } from '../../src/contract/json';
import { getStatus } from '../../src/contract/service';
import { ALREADY_RECORDED, type Registration, type Answer } from '../../src/contract/survey';
import * as calls from '../../src/contract/survey';
import { isFailure } from '../../src/http/failure';
import { call } from '../../src/session/call';

const survey_id = settings.codes.survey;

export const loadStatus = () => call(getStatus, { survey_id });

export const loadRegistration = () => call(calls.getRegistration, {});

/** "Already recorded" is what a retry hears when the first answer was lost, so it counts as done. */
const record = (sending: Promise<unknown>) =>
  sending.catch((error: unknown) => {
    const detail = isFailure(error, 'refused') && error.answer?.detail;
    if (!isRecord(detail) || detail.reason !== ALREADY_RECORDED) throw error;
  });

export const sendRegistration = (registration: Registration) => record(call(calls.register, registration));

export const sendAnswers = (list_data: Answer[]) => record(call(calls.sendAnswers, { survey_id, list_data }));
