import { Screen } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';

/** Empty on purpose: it shows that the pages load and run, and needs no session and no API. */
const Health = () => <Screen title={settings.brand.provider} back={false} />;

export const screens = { root: Health, operator: Health };
