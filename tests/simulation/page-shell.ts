// Takes the place of the modules that draw, load chunks and send telemetry. The walk plays the customer.
import { createHandOvers } from '../../src/checkout/hand-overs';
import { createRunner } from '../../src/payment/runner';

export { inspectSale } from '../../src/checkout/inspect-sale';
export const startRunner = (seller) => createRunner(seller, window.customer, createHandOvers());
export const loadChunk = (_name, load) => load();
export const sendEvent = () => undefined;
