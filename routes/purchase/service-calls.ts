import { call } from 'telco-webview/kit';
import * as calls from '../../src/contract/purchase';

export const listContracts = () => call(calls.listContracts, {});
