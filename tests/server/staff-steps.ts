import { STAFF_API } from '../../src/contract/staff';

export const JSON_TYPE = { 'Content-Type': 'application/json' };

/** Sends a sign-in, and gives its response with the headers that its cookie makes. */
export async function signInWith(api, name, body, more = {}) {
  const init = { method: 'POST', body: JSON.stringify(body), headers: { ...JSON_TYPE, ...more } };
  const response = await api.internalApp.request(`${STAFF_API}/${name}`, init);
  return { response, headers: { ...JSON_TYPE, Cookie: response.headers.get('Set-Cookie')?.split(';')[0] } };
}

/** The console's calls, as a role's sample account or by name and password. `ask` gives the whole answer, and `get` the detail of a success. */
export async function staffOn(api, who: string | object = 'finance') {
  const { headers } = await (typeof who === 'string'
    ? signInWith(api, 'sample-sign-in', { role: who })
    : signInWith(api, 'sign-in', who));
  const ask = (name, body = {}) => api.post(`${STAFF_API}/${name}`, body, headers);
  async function get(name, body = {}) {
    const { status, msg, detail } = await ask(name, body);
    if (status !== 1) throw new Error(`${name}: ${msg}`);
    return detail;
  }
  return {
    headers,
    ask,
    get,
    /** How many of two calls at once succeed. */
    twice: async (name, body) =>
      (await Promise.all([ask(name, body), ask(name, body)])).filter(({ status }) => status === 1).length,
    /** The order's page, found as staff would find it. */
    orderOf: async (query) => get('order', { code: (await get('search', { query })).orders[0].code }),
    async fulfil(code, ...steps) {
      for (const step of steps)
        await get('fulfil', { code, step, tracking_code: `VD-${code}`, reason: 'Khách đổi ý' });
    },
  };
}
