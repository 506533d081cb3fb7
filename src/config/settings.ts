import { fillPath } from '../contract/route-paths';
import type { Settings } from '../contract/settings';

/** The operator's settings. The build checks them and writes them into every page. */
export const settings = JSON.parse(document.getElementById('settings')?.textContent ?? '') as Settings;

/** A route with the operator's names filled in: `pathOf('{buy}/home')`, `pathOf('/{shop}/cart')`. */
export const pathOf = (template: string) => fillPath(template, settings.names);
