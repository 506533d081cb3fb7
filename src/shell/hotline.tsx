import { settings } from '../config/settings';
import { contactOf } from '../contract/rules/contact';

/** Follows the verb "liên hệ". A number is kept on one line. */
export const Hotline = () => (
  <span className={settings.brand.hotline && 'unbroken'}>{contactOf(settings.brand)}</span>
);
