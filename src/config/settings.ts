import type { Area } from '../contract/areas';
import { fillPath } from '../contract/route-paths';
import type { Settings } from '../contract/settings';

/** The operator's settings. The build checks them and writes them into every page. */
export const settings = JSON.parse(document.getElementById('settings')?.textContent ?? '') as Settings;

/** Whether the operator has this area on. A link into another area is shown only then. */
export const isOn = (area: Area) => settings.areas?.includes(area) ?? true;

/** A route with the operator's names filled in: `pathOf('{buy}/home')`, `pathOf('/{shop}/cart')`. */
export const pathOf = (template: string) => fillPath(template, settings.names);
