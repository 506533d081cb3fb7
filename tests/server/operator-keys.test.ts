import { expect, test } from 'vitest';
import { addKey, listKeys, revokeKey } from '../../server/operator/keys';
import { calls } from '../../src/contract/calls';
import { useApi } from './harness';
import { operatorOn } from './operator-steps';
import { dump } from './walk';

const api = useApi({ production: true });
const paths = calls.filter(({ call }) => call.caller === 'operator').map(({ call }) => call.path);

test.each(paths)('%s takes a key in use, on the internal listener alone', async (path) => {
  const name = path.replaceAll('/', '.').slice(1);
  const { headers } = await operatorOn(api, name);
  expect((await api.post(path, {}, headers)).http).toBe(400);
  expect((await api.app.request(path, { method: 'POST', headers })).status).toBe(404);
  expect((await api.post(path)).http).toBe(401);
  expect((await api.post(path, {}, { Authorization: 'Bearer twk_wrong' })).http).toBe(401);
  await revokeKey(api.db, name);
  expect((await api.post(path, {}, headers)).http).toBe(401);
});

test('a key is stored as a hash, under a name that is used once', async () => {
  const key = await addKey(api.db, 'billing');
  expect(JSON.stringify(await dump(api.db))).not.toContain(key.slice(4));
  expect(await listKeys(api.db)).toContainEqual(
    expect.objectContaining({ name: 'billing', revoked_at: null }),
  );
  await revokeKey(api.db, 'billing');
  await expect(addKey(api.db, 'billing')).rejects.toThrow('Choose another name');
  await expect(revokeKey(api.db, 'billing')).rejects.toThrow('No key in use');
  await expect(addKey(api.db, 'two words')).rejects.toThrow('A name has');
});
