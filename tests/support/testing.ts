// `telco-webview/testing`: what an operator tests their own areas with. docs/areas.md describes each name.
export { screen } from '@testing-library/preact';
export { ok, refused } from './fake-api';
export { openPage, pass, tap, type } from './open-page';
