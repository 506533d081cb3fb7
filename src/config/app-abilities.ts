import { isAtLeast, SINCE } from '../contract/rules/version';
import { settings } from './settings';

/** Whether a host app of this version can do it. A new app's own numbering says nothing, so it adds `+newest`. */
export const appHas = (ability: keyof typeof SINCE, version: string) =>
  settings.newestApp || /\+newest$/.test(version) || isAtLeast(version, SINCE[ability]);
