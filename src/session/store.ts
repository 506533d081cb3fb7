import { computed, signal } from '@preact/signals';
import type { Device } from '../contract/bridge/core';
import { normalisePhone } from '../contract/rules/phone';
import type { Customer } from '../contract/session';

type SessionStatus = 'idle' | 'starting' | 'ready' | 'no-host' | 'failed';

export const sessionStatus = signal<SessionStatus>('idle');
export const device = signal<Device | undefined>(undefined);
/** From `get_info`. It may arrive after the session is ready. */
export const customer = signal<Customer | undefined>(undefined);
export const tokenVersion = signal('');

export const appVersion = computed(
  () => device.value?.appVersion || tokenVersion.value || customer.value?.appVersion || '',
);

/** The customer's phone, known by the time the session is ready. It also marks whose stored drafts and orders are. */
export const userPhone = computed(() =>
  normalisePhone(device.value?.phone_nb || customer.value?.phone || ''),
);
