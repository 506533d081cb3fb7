import { areasToCheck, checkApi } from '../check-api/check-api';
import { plainReport, summarise } from '../check-api/report';
import { loadSettings } from '../settings/load-settings';
import { usageError, type Command } from './options';

export function readOrigin(option: string, given: string): string {
  const url = URL.canParse(given.trim()) ? new URL(given.trim()) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw usageError(
    `--${option} must be an origin with no path, such as https://api.example.com. Paths are settings.`,
  );
}

/** As pasted from a header or a JSON answer. */
function readToken(option: string, given: string | undefined): string | undefined {
  const token = given
    ?.trim()
    .replace(/^"|"$/g, '')
    .replace(/^Bearer\s+/i, '');
  if (token !== undefined && !/^[!-~]+$/.test(token))
    throw usageError(`--${option} must be one token, with no spaces.`);
  return token;
}

export const check: Command = {
  takes: ['api'],
  options: ['config', 'url', 'token', 'origin', 'slip-token', 'incident-token', 'only', 'write', 'json'],
  async run([subject], options) {
    if (subject !== 'api')
      throw usageError('The form is: telco-webview check api --url ORIGIN --token APP_TOKEN.');
    const appToken = readToken('token', options.token ?? process.env.APP_TOKEN);
    if (!options.url || !appToken) throw usageError('check api needs --url ORIGIN and --token APP_TOKEN.');
    const { only, write = false } = options;
    const { settings } = await loadSettings(options.config);
    const areas = areasToCheck(settings);
    if (only !== undefined && !areas.includes(only))
      throw usageError(`--only must be one of ${areas.join(', ')}.`);
    const origin = readOrigin('url', options.url);
    const pages = options.origin
      ? readOrigin('origin', options.origin)
      : Object.values(settings.environments).find(({ api }) => api === origin)?.domain;
    const results = await checkApi({
      origin,
      appToken,
      settings,
      pagesOrigin: pages && pages !== origin ? pages : undefined,
      slipToken: readToken('slip-token', options['slip-token']),
      incidentToken: readToken('incident-token', options['incident-token']),
      write,
      only,
      fetch,
    });
    const summary = summarise(results);
    console.log(options.json ? JSON.stringify(summary, null, 2) : plainReport(results));
    if (!summary.conforms) process.exitCode = 1;
  },
};
