import { cacheFolder } from '../system-packages.mjs';

/**
 * @typedef {object} Engine
 * @property {string} name
 * @property {'qt' | 'webkit' | 'current'} driver
 * @property {RegExp} userAgent Proves that the engine which runs is the one that is named.
 * @property {string} [qt] The version of conda-forge's Qt that embeds it.
 */

/** @type {Engine[]} In the order of the screenshots' columns. Current Chromium is what the others should match. */
export const ENGINES = [
  { name: 'current', driver: 'current', userAgent: /Chrome\/\d{3}\./ },
  { name: 'chromium-56', driver: 'qt', qt: '5.9.7', userAgent: /Chrome\/56\./ },
  { name: 'chromium-69', driver: 'qt', qt: '5.12.9', userAgent: /Chrome\/69\./ },
  { name: 'webkit', driver: 'webkit', userAgent: /AppleWebKit\/605(?!.*Chrome)/ },
];

/** Its QtWebKit dates from 2013, far below the floor, so it must get the update message. */
export const TOO_OLD = { name: 'too-old', driver: /** @type {const} */ ('qt'), qt: '5.6.2' };

/** The narrowest screen that the pages promise to fit. */
export const SCREEN = { width: 320, height: 640 };

export const SCREENSHOTS = 'screenshots/engines';

/** @param {string} version */
export const qtFolder = (version) => cacheFolder(`qt-${version}`);
