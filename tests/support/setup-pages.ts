import { cleanup } from '@testing-library/preact';
import { afterAll, afterEach, vi } from 'vitest';
import { sampleSettings } from '../../src/contract/default-settings';

// What the build writes into every page.
const settings = Object.assign(document.createElement('script'), {
  id: 'settings',
  type: 'application/json',
});
settings.textContent = JSON.stringify(sampleSettings);
document.head.append(settings);

// jsdom has no layout.
window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};

afterEach(cleanup);

const stopListening = [window, document].map((target) => {
  const add = target.addEventListener;
  const added = [];
  target.addEventListener = (...args) => {
    added.push(args);
    add.apply(target, args);
  };
  return () => {
    target.addEventListener = add;
    for (const args of added) target.removeEventListener(...args);
  };
});

// The next file gets this window, but neither this file's stores nor what it left in the document.
afterAll(() => {
  vi.resetModules();
  for (const stop of stopListening) stop();
  document.head.innerHTML = document.body.innerHTML = window.name = '';
  for (const element of [document.documentElement, document.body])
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
  history.replaceState(null, '', '/');
  sessionStorage.clear();
  localStorage.clear();
});
