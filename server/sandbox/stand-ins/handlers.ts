import * as calls from '../../../src/contract/stand-ins';
import { raw } from '../../platform/http/read';
import { showPage, takeChoice } from './bank';
import { answerAsMomo, momoBank } from './momo';
import { switches, unlessDown } from './switches';
import { answerAsVnpay, vnpayBank } from './vnpay';

export const standIns = [
  raw(calls.vnpayPage, showPage(vnpayBank)),
  raw(calls.payAtVnpay, takeChoice(vnpayBank)),
  raw(calls.vnpayApi, unlessDown('vnpay', answerAsVnpay)),
  raw(calls.momoPage, showPage(momoBank)),
  raw(calls.payAtMomo, takeChoice(momoBank)),
  raw(calls.momoApi, unlessDown('momo', answerAsMomo)),
  switches,
];
