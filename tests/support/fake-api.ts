import { jwt } from './fake-host';

export const ok = (detail) => ({ status: 1, msg: '', detail });
export const refused = (msg, detail?) => ({ status: 0, msg, detail });
export const httpError = (httpStatus, body = {}) => ({ httpStatus, body });
export const unreachable = () => Promise.reject(new TypeError('Failed to fetch'));
export const silence = () => new Promise(() => {});

/** Answers with each of these in turn, and with the last from then on. */
export const inTurn =
  (...answers) =>
  (call) => {
    const next = answers.length > 1 ? answers.shift() : answers[0];
    return typeof next === 'function' ? next(call) : next;
  };

/** Stands in for `fetch`. A call's name is its `type_request`, or else the end of its path. */
export function fakeApi(answers = {}) {
  let issued = 0;
  const tokens = () => ({
    status: 1,
    token: jwt({ n: ++issued, exp: Date.now() / 1000 + 900 }),
    refresh_token: `refresh-${issued}`,
  });
  const api = {
    calls: [],
    answers: {
      auth: tokens,
      refresh: tokens,
      get_info: ok({ customerId: 7, phone: '0900000001', appVersion: '9.1.0' }),
      ...answers,
    },
    tokens,
    named: (name) => api.calls.filter((call) => call.name === name),
    /** How the site itself answers, when the page asks before a reload. */
    site: async () => ({ ok: true, status: 200 }),
    async fetch(url, { method, body, headers }) {
      if (method === 'HEAD') return api.site();
      const json = JSON.parse(body ?? '{}');
      const call = {
        name: json.type_request ?? url.split('?')[0].split('/').pop(),
        url,
        headers,
        data: json.data ?? json,
      };
      api.calls.push(call);
      const answer = api.answers[call.name] ?? httpError(404);
      const result = await (typeof answer === 'function' ? answer(call) : answer);
      const status = result.httpStatus ?? 200;
      const content = result.httpStatus ? result.body : result;
      const text = typeof content === 'string' ? content : JSON.stringify(content);
      // A real Response reads its body on the real clock.
      return { ok: status === 200, status, headers: new Headers(result.headers), text: async () => text };
    },
  };
  return api;
}

/** The answer, a second late. */
export const slowly = (answer) => () => new Promise((resolve) => setTimeout(resolve, 1000, answer));
