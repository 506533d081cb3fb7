import type { ApiCall } from '../../src/contract/call';
import { NOTICES, type GatewayName } from '../../src/contract/gateways';
import { connect } from './gateways/connect';
import type { Acknowledgement, Gateway } from './gateways/gateway';
import { bodyText } from '../platform/http/body';
import { raw } from '../platform/http/read';
import type { Call } from '../platform/http/route';
import { errorFields } from '../platform/log';
import { findAttempt, takeReport } from './attempts';
import { attemptAfter } from './gateway-rules';

async function take(name: GatewayName, gateway: Gateway, call: Call<object>): Promise<Acknowledgement> {
  const { req } = call.http;
  const report = gateway.readNotice(
    req.method === 'POST' ? await bodyText(call.http) : new URL(req.url).search,
  );
  if (!report) return 'forged';
  const attempt = await findAttempt(call, report.attemptId);
  if (attempt?.gateway !== name) return 'unknown attempt';
  // If that money was really taken, the next query finds it and returns it.
  if (report.amount !== attempt.amount) return 'wrong amount';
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
    if (how !== 'taken' && how !== 'repeated' && how !== 'fault') {
      call.log('warn', 'notice refused', {
        gateway: name,
        reason: how === 'forged' ? 'forged or unreadable' : how,
      });
    }
    return gateway.acknowledge(how);
  });
