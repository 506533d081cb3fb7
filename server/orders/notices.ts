import type { ApiCall } from '../../src/contract/call';
import { NOTICES, type GatewayName } from '../../src/contract/gateways';
import { connect } from './gateways/connect';
import type { Acknowledgement, Gateway, SignedReport } from './gateways/gateway';
import { bodyText } from '../platform/http/body';
import { raw } from '../platform/http/read';
import type { Call } from '../platform/http/route';
import { errorFields } from '../platform/log';
import type { Attempt } from '../platform/database/schema/orders';
import { askBriefly, findAttempt, noticeOf, storeAttempt, takeReport, withAttempt } from './attempts';
import { attemptAfter, awaitingConfirmation, mayBeOutdated } from './gateway-rules';
import { recordNotice } from './settle';
import { receiveStray } from './strays';

/**
 * Stores a notice of payment, and leaves the decision to a query. If no query confirms it, the attempt goes to staff.
 */
async function confirm(call: Call<object>, seen: Attempt, report: SignedReport) {
  const attempt = await withAttempt(call, seen, async (context, current) => {
    await recordNotice(context, noticeOf(current, report, 'notice'), 'unconfirmed');
    if (current.state === 'paid') return undefined;
    await storeAttempt(context, awaitingConfirmation(current, context.now));
    return current;
  });
  if (attempt) await askBriefly(call, attempt);
}

async function take(name: GatewayName, gateway: Gateway, call: Call<object>): Promise<Acknowledgement> {
  const { req } = call.http;
  const report = gateway.readNotice(
    req.method === 'POST' ? await bodyText(call.http) : new URL(req.url).search,
  );
  if (!report) return 'forged';
  const attempt = await findAttempt(call, report.attemptId);
  if (attempt?.gateway !== name) {
    await receiveStray(call, name, report);
    return 'unknown attempt';
  }
  const isPaid = report.status === 'paid';
  if (report.amount !== attempt.amount) {
    if (isPaid) await confirm(call, attempt, report);
    else await recordNotice(call, noticeOf(attempt, report, 'notice'), 'unconfirmed');
    return 'wrong amount';
  }
  const ageMs = Date.now() - (report.paidAt ?? Date.now());
  if (isPaid && attempt.state !== 'paid' && mayBeOutdated(attempt, ageMs, call.now)) {
    await confirm(call, attempt, report);
    return 'taken';
  }
  const outcome = await takeReport(call, attempt, report, 'notice');
  const isFinal = attemptAfter(report.status, attempt.expires_at, call.now) !== 'pending';
  return outcome === 'unchanged' && isFinal ? 'repeated' : 'taken';
}

/** Answers in the gateway's own format, by which it decides whether to send the notice again. */
export const noticeHandler = (name: GatewayName) =>
  raw(NOTICES[name] as ApiCall<unknown, unknown, 'gateway'>, async (call) => {
    const gateway = connect(name, call);
    if (!gateway) {
      call.log('warn', 'notice refused', { gateway: name, reason: 'not set up' });
      return call.http.notFound();
    }
    const how = await take(name, gateway, call).catch((error: unknown): Acknowledgement => {
      call.log('error', 'notice failed', { gateway: name, ...errorFields(error) });
      return 'fault';
    });
    if (how === 'forged')
      call.log('warn', 'notice refused', { gateway: name, reason: 'forged or unreadable' });
    if (how === 'unknown attempt' || how === 'wrong amount')
      call.log('warn', 'notice set aside', { gateway: name, reason: how });
    return gateway.acknowledge(how);
  });
