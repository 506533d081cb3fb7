import * as calls from '../../src/contract/purchase';
import { call } from '../../src/session/call';

export const listContracts = () => call(calls.listContracts, {});
