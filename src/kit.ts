// `telco-webview/kit`: what an area is written with, ours and an operator's alike. docs/areas.md describes each name.
// It only re-exports, and the build knows that, so a page holds just the parts that it uses.

// Screens
export { Screen } from './shell/screen';
export type { ScreenProps } from './shell/route-types';
export { Await } from './shell/await';
export { useLoad } from './shell/use-load';
export { useAction } from './shell/use-action';
export { navigate, withQuery } from './shell/navigation';
export { pathOf } from './config/settings';

// Parts
export { Button, ButtonRow } from './ui/button';
export { Badge, Callout, Card, Row, Rows } from './ui/card';
export { ListButton, ListCard } from './ui/list';
export { Notice } from './ui/notice';
export { Hotline } from './shell/hotline';
export { formatMoney } from './contract/rules/money';
export { displayDate, displayDateTime } from './format/display';

// Calls
export { defineCall, Nothing } from './contract/call';
export { flag, list, maybe, numeric, requiredFlag, requiredText, text } from './contract/fields';
export { call } from './session/call';
export { isFailure } from './http/failure';

// The session
export { loadCustomer } from './session/call';
export { userPhone } from './session/store';
export { draftSlot } from './session/drafts';

// The bridge
export { send } from './bridge/send';
export { defineMessage } from './contract/bridge/message';
export { shareContent } from './contract/bridge/handovers';
export { paymentNewBill, scanCode, takePhoto } from './contract/bridge/extras';
export { openChat, openNativeScreen } from './shell/native-screens';

// Fields
export { TextField } from './fields/text-field';
export { focusFirstError } from './fields/field';
export { problemWith, type FieldKind } from './fields/kind';
export { email, phone } from './fields/contact-kinds';
export { fullName, note } from './fields/text-kinds';
export { wholeNumber } from './fields/number-kinds';
export { Checkbox, Choices } from './ui/choices';

// Dialogs
export { confirm, notify } from './ui/dialogs';
export { Dialog } from './ui/dialog';
export { Sheet } from './ui/sheet';
export { showToast } from './ui/toast';

// The payment
export { createCheckout } from './checkout/checkout';
export { PaymentStatus } from './checkout/payment-status';
export { OrderStatus, PaymentPayload } from './contract/payment';
