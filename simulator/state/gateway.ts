import { signal } from '@preact/signals';
import type { Through } from '../host/payment';

/** Undefined for the plain webhook. It outlives the sheet, so that two payments can go the same way. */
export const chosenGateway = signal<Through | undefined>({ gateway: 'vnpay' });
