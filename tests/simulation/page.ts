// What a simulated page is built from: the real checkouts, runner, ledger, session, HTTP client and bridge.
export { checkout as shopCheckout } from '../../routes/shop/cart/checkout';
export { placeOrder } from '../../routes/shop/cart/place-order';
export { checkContract } from '../../routes/purchase/entry/check-contract';
export { installCallbacks } from '../../src/bridge/inbox';
export { host } from '../../src/bridge/protocol';
export { checkout, subscriptionOrder } from '../../src/checkout/subscription-checkout';
export { leaveScreen } from '../../src/lifecycle/current-screen';
export { call, loadCustomer, sessionSettled } from '../../src/session/call';
