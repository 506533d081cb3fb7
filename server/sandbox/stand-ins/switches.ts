// What a test or a tester can make go wrong with a whole stand-in.
import type { GatewayName } from '../../../src/contract/gateways';
import { setGateway } from '../../../src/contract/stand-ins';
import { readFact, writeFact } from '../../platform/database/facts';
import { refusal } from '../../platform/http/answers';
import { change } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import type { Context } from '../../platform/services';
import { changeSale } from './bank';

type Switch = 'down' | 'unrationed';

export const isSwitched = async ({ db }: Context, gateway: GatewayName, name: Switch) =>
  (await readFact(db, `stand-in ${name} ${gateway}`)) === 'true';

export const unlessDown =
  (gateway: GatewayName, answer: (call: Call<object>) => Promise<Response>) => async (call: Call<object>) =>
    (await isSwitched(call, gateway, 'down')) ? call.http.text('Service Unavailable', 503) : answer(call);

export const switches = change(setGateway, async ({ gateway, decide, ...wanted }, call) => {
  for (const name of ['down', 'unrationed'] as const) {
    if (wanted[name] !== undefined)
      await writeFact(call.db, `stand-in ${name} ${gateway}`, String(wanted[name]));
  }
  if (!decide) return {};
  const decided = await changeSale(call, gateway, decide.reference, (sale) =>
    sale?.result?.outcome === 'suspicious'
      ? { ...sale, result: { ...sale.result, outcome: decide.outcome } }
      : undefined,
  );
  if (!decided) throw refusal('Không có giao dịch nào đang bị nghi ngờ với mã này.');
  return {};
});
