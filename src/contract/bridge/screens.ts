import { tell } from './message';

export interface ScreenCall {
  actionType:
    | 'go_to_screen'
    | 'open_url_in_app'
    | 'open_url_in_app_with_access_token'
    | 'open_url_in_browser'
    | 'open_url_in_app_call_function';
  /** A screen's code, or an address. */
  dataAction: string;
  title?: string;
  data?: { autoPayType: string };
}

export const callScreen = tell<ScreenCall>('callScreen');
