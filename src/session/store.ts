// The session's state, as signals for screens to read. Only the runner writes it.
import { computed, signal } from '@preact/signals';
import { normalisePhone } from '../contract/rules/phone';
import { isNetworkFault } from '../http/failure';
import { initialState } from './state';

export const session = signal(initialState);

/** It stays `ready` while a token is renewed in the middle of a visit: calls wait, and screens need not know. */
export const sessionStatus = computed(() => {
  const { step, admitted } = session.value;
  if (step === 'idle' || step === 'no-host' || step === 'failed' || step === 'closed') return step;
  return admitted ? 'ready' : 'starting';
});

/** The fault, if the session has ended for want of an answer. Nobody has then refused the customer. */
export const lostConnection = computed(() => {
  const { step, fault } = session.value;
  return (step === 'failed' || step === 'closed') && isNetworkFault(fault) ? fault : undefined;
});

/**
 * Whether the customer's screens may show. They stay on screen behind a failure's message, so that a retry loses
 * nothing.
 */
export const isAdmitted = computed(() => session.value.admitted === true);

export const device = computed(() => session.value.device);
/** From `get_info`. It may arrive after the session is ready: `loadCustomer` waits for it. */
export const customer = computed(() => session.value.customer);

/** Whether the API has listed this among its `capabilities`. False until `get_info` has answered. */
export const apiOffers = (capability: string) => customer.value?.capabilities.includes(capability) ?? false;

export const appVersion = computed(
  () => device.value?.appVersion || session.value.tokenVersion || customer.value?.appVersion || '',
);

/**
 * The customer's phone, known by the time the session is ready. It also identifies the owner of stored drafts and
 * orders.
 */
export const userPhone = computed(() => session.value.owner || normalisePhone(device.value?.phone_nb ?? ''));
