import { cleanup } from '@testing-library/preact';
import { afterEach } from 'vitest';
import { defaultSettings } from '../../src/contract/default-settings';

// What the build writes into every page.
const settings = Object.assign(document.createElement('script'), {
  id: 'settings',
  type: 'application/json',
});
settings.textContent = JSON.stringify(defaultSettings);
document.head.append(settings);

// jsdom has no layout.
window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};

afterEach(cleanup);
