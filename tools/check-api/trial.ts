// One run of the checker: it sends calls as the pages would, and keeps a result for each.
import { callBody, type ApiCall } from '../../src/contract/call';
import { calls } from '../../src/contract/calls';
import { Envelope, IDEMPOTENCY_HEADER, SUCCESS } from '../../src/contract/envelope';
import { isRecord, parseJson, readAs } from '../../src/contract/json';
import { overrideOf, ownPath, toOurNames, toTheirNames } from '../../src/contract/overrides';
import type { Settings } from '../../src/contract/settings';
import { answerBody } from '../api/shapes';
import { emptyLists, findingsIn, type Finding } from './findings';

export interface Result {
  area: string;
  /** A call's name in the table, or what else was checked. */
  check: string;
  path?: string;
  event?: string;
  outcome: 'passed' | 'failed' | 'untried';
  findings: Finding[];
  /** What a customer would suffer. */
  harm?: string;
  note?: string;
}

export interface Target {
  origin: string;
  appToken: string;
  settings: Settings;
  /** Where the pages are served, if that is known and is another origin. */
  pagesOrigin?: string;
  slipToken?: string;
  incidentToken?: string;
  write: boolean;
  only?: string;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

export interface Reply {
  /** 0 where no answer came. */
  http: number;
  /** Why no answer came. */
  fault?: string;
  headers: Headers;
  /** Under our names. */
  body: unknown;
  envelope?: Envelope;
}

type RequestHeaders = Record<string, string>;

export interface Options {
  headers?: RequestHeaders;
  key?: string;
  /** Why a refusal is no fault of the API's. It leaves the call untried. */
  mayRefuse?: string;
}

const TIME_LIMIT = 20_000;

export class Trial {
  readonly results = new Map<string, Result>();
  /** Each path that has been called, with its last reply. */
  readonly called = new Map<string, Reply>();
  /** The customer's two tokens, once signed in. */
  signedIn: RequestHeaders = {};

  constructor(readonly target: Target) {}

  wants(area: string) {
    return area === 'session' || area === (this.target.only ?? area);
  }

  /** Never throws, and follows no redirect: the tokens go to the given origin alone. */
  async request(path: string, init: RequestInit): Promise<Reply> {
    try {
      const signal = AbortSignal.timeout(TIME_LIMIT);
      const response = await this.target.fetch(this.target.origin + path, {
        ...init,
        signal,
        redirect: 'manual',
      });
      return { http: response.status, headers: response.headers, body: parseJson(await response.text()) };
    } catch (error) {
      const { name, cause } = error as Error & { cause?: { code?: string } };
      return { http: 0, fault: cause?.code ?? name, headers: new Headers(), body: undefined };
    }
  }

  async send(call: ApiCall, data: object, { headers = this.signedIn, key }: Options = {}): Promise<Reply> {
    const { settings, pagesOrigin } = this.target;
    const override = overrideOf(call, settings);
    const path = ownPath(call, settings);
    const reply = await this.request(path, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...headers,
        ...(pagesOrigin && { Origin: pagesOrigin }),
        ...(key && settings.idempotencyKey && { [IDEMPOTENCY_HEADER]: key }),
      },
      body: JSON.stringify(callBody(call, toTheirNames(data, override?.request) as object)),
    });
    const body = toOurNames(reply.body, override?.answer);
    const envelope = readAs(
      Envelope,
      isRecord(body) && isRecord(body.error) ? { ...body, ...body.error } : body,
    );
    if (reply.http && reply.http !== 404) this.called.set(path, reply);
    return { ...reply, body, envelope };
  }

  /** Of several results for one check, a failure stands, and then a pass. */
  record(result: Result) {
    const rank = ({ outcome }: Result) => ['untried', 'passed', 'failed'].indexOf(outcome);
    const earlier = this.results.get(result.check);
    if (this.wants(result.area) && (!earlier || rank(result) > rank(earlier)))
      this.results.set(result.check, result);
  }

  recordCall(call: ApiCall, outcome: Result['outcome'], findings: Finding[], note?: string) {
    const { area = '', name = '' } = calls.find((listed) => listed.call === call) ?? {};
    const harm = outcome === 'failed' ? `A customer cannot ${call.purpose}.` : undefined;
    const path = ownPath(call, this.target.settings);
    this.record({ area, check: name, path, event: call.event, outcome, findings, harm, note });
  }

  /** Records a check that is no single call's shape. */
  expect(area: string, check: string, findings: Finding[], harm: string) {
    this.record(
      findings.length
        ? { area, check, outcome: 'failed', findings, harm }
        : { area, check, outcome: 'passed', findings },
    );
  }

  skip(area: string, check: string, note: string) {
    this.record({ area, check, outcome: 'untried', findings: [], note });
  }

  /** Makes a call and records how it went. Gives its answer only where the pages could use that. */
  async try<Request extends object, Answer>(
    entry: ApiCall<Request, Answer>,
    data: NoInfer<Request>,
    options: Options = {},
  ): Promise<Answer | undefined> {
    const call = entry as ApiCall;
    const { http, fault, body, envelope } = await this.send(call, data, options);
    const refused = !call.bare && envelope?.status !== undefined && envelope.status !== SUCCESS;
    const fail = (field: string, expected: string, came: string) =>
      this.recordCall(call, 'failed', [{ field, expected, came }]);
    if (call.optional && (refused || (http >= 400 && http < 500)))
      this.recordCall(call, 'untried', [], 'The API does not offer it, and the pages work without it.');
    else if (http < 200 || http > 299)
      fail('HTTP status', '200', fault ? `no answer (${fault})` : String(http));
    else if (refused && options.mayRefuse)
      this.recordCall(call, 'untried', [], `It was refused. ${options.mayRefuse}`);
    else if (refused) fail('status', '1', `${envelope.status}, a refusal`);
    else return this.judge(entry, body);
    return undefined;
  }

  private judge<Request, Answer>(entry: ApiCall<Request, Answer>, body: unknown): Answer | undefined {
    const call = entry as ApiCall;
    const findings = findingsIn(answerBody(call), body, overrideOf(call, this.target.settings)?.answer);
    if (findings.length) {
      this.recordCall(call, 'failed', findings);
      return undefined;
    }
    const unseen = emptyLists(answerBody(call), body);
    this.recordCall(
      call,
      'passed',
      [],
      unseen.length ? `Empty, so its items were not seen: ${unseen.join(', ')}.` : undefined,
    );
    return entry.answer.create(call.bare ? body : (body as Envelope).detail);
  }
}
