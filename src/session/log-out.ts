import { send } from '../bridge/send';
import { logout } from '../contract/bridge/core';
import { clearVisit } from './clear';
import { sessionStatus } from './store';
import { dropTokens } from './tokens';

export function logOut() {
  clearVisit();
  dropTokens();
  sessionStatus.value = 'failed';
  void send(logout);
}
