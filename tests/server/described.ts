// Holds every answer that a server test sees to the API's OpenAPI description.
import Ajv from 'ajv/dist/2020';
import { calls } from '../../src/contract/calls';
import { ownPath } from '../../src/contract/overrides';
import { describeApi } from '../../tools/api/openapi';

const checkers = new WeakMap();

function checkerFor(settings) {
  if (!checkers.has(settings)) {
    const ajv = new Ajv({ strict: false, validateSchema: false, meta: false });
    checkers.set(settings, ajv.addSchema(describeApi(settings, '0', calls), 'api'));
  }
  return checkers.get(settings);
}

export function expectDescribed(settings, path, request, answer) {
  const listed = calls.find(
    ({ call }) =>
      !call.variant &&
      !call.method &&
      ownPath(call, settings) === path &&
      (!call.event || call.event === request?.type_request),
  );
  if (!listed) return;
  const ajv = checkerFor(settings);
  const [success, refusal] = [`${listed.name}.answer`, 'Refusal'].map((name) =>
    ajv.getSchema(`api#/components/schemas/${name}`),
  );
  if (!success(answer) && !refusal(answer))
    throw new Error(`${listed.name} is not as described: ${ajv.errorsText(success.errors)}`);
}
