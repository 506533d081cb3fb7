import { randomUUID } from 'node:crypto';
import { addKey } from '../../server/operator/keys';
import { OPERATOR_API } from '../../src/contract/operator';

/** The operator's API with a new key. `ask` gives the whole answer, and `get` the detail of a success. */
export async function operatorOn(api, name: string = randomUUID()) {
  const headers = { Authorization: `Bearer ${await addKey(api.db, name)}` };
  const ask = (path, body = {}, more = {}) =>
    api.post(`${OPERATOR_API}/${path}`, body, { ...headers, ...more });
  async function get(path, body = {}, more = {}) {
    const { status, msg, detail } = await ask(path, body, more);
    if (status !== 1) throw new Error(`${path}: ${msg}`);
    return detail;
  }
  return { headers, ask, get };
}
