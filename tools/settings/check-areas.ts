// The setting `areas`.
import { AREA_PATHS, missingAreaOf, type Area } from '../../src/contract/areas';
import type { Settings } from '../../src/contract/settings';

/** Folders of routes/ that every site has: what a host app or a monitor opens, and the test pages. */
export const ALWAYS_ON = ['health', 'deeplink', 'preload', 'host-check', 'developer', 'camera', 'parts'];

const NEEDS: [area: Area, needed: Area, because: string][] = [
  ['legacy-purchase', 'purchase', 'sells its subscription'],
  ['intro', 'purchase', 'leads to its order form'],
  ['feedback', 'purchase', 'asks about its subscription'],
  ['shop', 'slip', 'gives each parcel a delivery slip'],
  ['collaborator', 'commission', 'reports on its wallets'],
];

/** The chosen areas, with those that come with them. Every mistake is added to `problems`. */
export function checkAreas(chosen: string[], ownAreas: string[], problems: string[]): string[] {
  const offered = [...Object.keys(AREA_PATHS), ...ownAreas];
  if (!chosen.length) problems.push('areas is empty. Name at least one area, or remove it to have them all.');
  for (const name of chosen) {
    // The rule for its shape has refused what is '' here.
    if (name && !offered.includes(name) && !ALWAYS_ON.includes(name))
      problems.push(`areas names "${name}", which is not an area. The areas are: ${offered.join(', ')}.`);
  }
  for (const [area, needed, because] of NEEDS) {
    if (chosen.includes(area) && !chosen.includes(needed))
      problems.push(`areas has "${area}", which needs "${needed}" because it ${because}. Add "${needed}".`);
  }
  return [...new Set([...chosen, ...(chosen.includes('purchase') ? ['guide'] : []), ...ALWAYS_ON])];
}

/** Entries of the side menu that the operator has pointed at a page which the site will not have. */
export const deadMenuEntries = (settings: Settings) =>
  Object.entries(settings.menu).flatMap(([id, link]) => {
    const area = link && missingAreaOf(link, settings);
    return area ? [`menu.${id} leads to ${link}, but areas leaves out "${area}".`] : [];
  });
