// The reads that need an id from another answer, or a credential of their own.
import { decodeJwt } from 'jose';
import { listOpenDays, listServices } from '../../src/contract/appointments';
import { getArticle, listArticles } from '../../src/contract/care';
import * as collaborator from '../../src/contract/collaborator';
import { getIncident } from '../../src/contract/incident';
import { readAs } from '../../src/contract/json';
import { getAccessToken, getPermission } from '../../src/contract/mini-app';
import { getSlip } from '../../src/contract/slip';
import type { Trial } from './trial';

export const NOT_ADMITTED = { mayRefuse: 'Try a collaborator’s token.' };

export async function checkAppointments(trial: Trial) {
  const [service] = (await trial.try(listServices, {})) ?? [];
  if (service) await trial.try(listOpenDays, { service_id: service.id });
}

export async function checkCare(trial: Trial) {
  const article = (await trial.try(listArticles, {}))?.items[0];
  if (article) await trial.try(getArticle, { id: article.id });
}

export async function checkCollaborator(trial: Trial) {
  const report = (await trial.try(collaborator.listReports, {}, NOT_ADMITTED))?.items[0];
  if (report) await trial.try(collaborator.getReportToken, { id: report.id });
  const photo = (await trial.try(collaborator.listPhotos, {}, NOT_ADMITTED))?.items[0];
  if (photo) await trial.try(collaborator.getPhotoToken, { id: photo.id });
}

export async function checkMiniApp(trial: Trial) {
  const headers = { Authorization: `Bearer ${trial.target.appToken}` };
  await trial.try(getPermission, {}, { headers });
  await trial.try(getAccessToken, {}, { headers });
}

export async function checkSlip(trial: Trial) {
  const { slipToken } = trial.target;
  if (slipToken) await trial.try(getSlip, {}, { headers: { Authorization: `Bearer ${slipToken}` } });
}

export async function checkIncident(trial: Trial) {
  const { incidentToken: Token } = trial.target;
  const claims = readAs({ create: (token) => decodeJwt(String(token)) }, Token);
  const request = readAs(getIncident.request, { incident_id: claims?.incident_id });
  if (Token && request)
    await trial.try(getIncident, request, { headers: { Token }, mayRefuse: 'Try an undecided incident.' });
}
