// The messages, besides payments, by which an area hands the customer over to a screen of the app's own.
import { string, type } from 'superstruct';
import { maybe, numeric, text } from '../fields';
import { defineMessage, LIMITS } from './message';

export const VERIFIED = 20001;

export const verifyAccount = defineMessage({
  type: 'verifyAccount',
  purpose: 'checks who the customer is, and does the action; 20001 is success',
  params: type({ actionType: string(), contractNo: string() }),
  reply: {
    shape: type({ verify: maybe(numeric), message: text }),
    callback: 'resultOTP',
    limit: LIMITS.person,
  },
});

export const shareContent = defineMessage({
  type: 'shareContent',
  aliases: ['share'],
  purpose: 'opens the share sheet',
  params: type({ content: string() }),
});

export const HANDOVERS = [verifyAccount, shareContent];
