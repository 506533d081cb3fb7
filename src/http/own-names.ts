// Loaded only where the settings say that the operator's API spells some call differently.
import type { ConfiguredMiddleware } from 'wretch';
import { apiOrigin } from '../config/environment';
import { settings } from '../config/settings';
import { callBody, callPath } from '../contract/endpoint';
import { isRecord, parseJson } from '../contract/json';
import { ownPath, toOurNames, toTheirNames } from '../contract/overrides';

/** Sends a call as that API wants it, and gives its answer back under our names. */
export const ownNames: ConfiguredMiddleware = (next) => async (url, options) => {
  const body = parseJson(options.body as string);
  const { type_request: event, data } = isRecord(body) ? body : ({} as Record<string, unknown>);
  const override = settings.calls?.find(
    ({ of }) => apiOrigin + callPath(of, settings) === url && of.event === event,
  );
  if (!override) return next(url, options);
  const { of, request, answer } = override;
  const theirs = callBody(of, toTheirNames(of.event ? data : body, request) as object);
  const response = await next(apiOrigin + ownPath(of, settings), {
    ...options,
    body: JSON.stringify(theirs),
  });
  const ours = JSON.stringify(toOurNames(parseJson(await response.text()), answer) ?? null);
  return Object.assign(response, { text: () => Promise.resolve(ours) });
};
