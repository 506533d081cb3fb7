import { unknown } from 'superstruct';
import { settings } from '../../src/config/settings';
import { maybe } from '../../src/contract/fields';
import { isRecord } from '../../src/contract/json';
import { CustomerStatus, statusPath } from '../../src/contract/service';
import {
  ALREADY_RECORDED,
  answersPath,
  registerPath,
  Registration,
  siblingEventsPath,
  type Answer,
} from '../../src/contract/survey';
import { isFailure } from '../../src/http/failure';
import { call, callEvent } from '../../src/session/call';

const survey_id = settings.codes.survey;

export const loadStatus = () => call(statusPath(settings), { survey_id }, CustomerStatus);

export const loadRegistration = () =>
  callEvent(siblingEventsPath(settings), 'get_registration', {}, maybe(Registration));

/** "Already recorded" is what a retry hears when the first answer was lost, so it counts as done. */
const record = (path: string, body: object) =>
  call(path, body, unknown()).catch((error: unknown) => {
    const detail = isFailure(error, 'refused') && error.answer?.detail;
    if (!isRecord(detail) || detail.reason !== ALREADY_RECORDED) throw error;
  });

export const sendRegistration = (registration: Registration) => record(registerPath(settings), registration);

export const sendAnswers = (list_data: Answer[]) => record(answersPath(settings), { survey_id, list_data });
