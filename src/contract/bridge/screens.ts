// The message that opens one of the app's own screens, or an address.
import { enums, optional, string, type, type Infer } from 'superstruct';
import { defineMessage } from './message';

const ScreenCall = type({
  actionType: enums([
    'go_to_screen',
    'open_url_in_app',
    'open_url_in_app_with_access_token',
    'open_url_in_browser',
    'open_url_in_app_call_function',
  ]),
  dataAction: string(),
  title: optional(string()),
  data: optional(type({ autoPayType: string() })),
});
export type ScreenCall = Infer<typeof ScreenCall>;

export const callScreen = defineMessage({
  type: 'callScreen',
  aliases: ['callScreenFromHome', 'callScreenIsFeedBack'],
  purpose: 'opens the screen or address in dataAction',
  params: ScreenCall,
});
