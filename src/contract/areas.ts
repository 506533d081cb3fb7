// The areas that an operator chooses among, with the setting `areas`.
import { fillPath } from './route-paths';
import type { Settings } from './settings';

/** By their folders' names, with the paths under which each one's pages lie. */
export const AREA_PATHS = {
  purchase: ['{buy}'],
  guide: ['/user-guide'],
  'legacy-purchase': ['/{operator}/{svc}'],
  intro: ['/{intro}'],
  feedback: ['/{operator}/{svc}-go'],
  shop: ['/{shop}'],
  commission: ['/commission'],
  collaborator: ['/ctv'],
  appointments: ['/datlich', '/lichsu'],
  care: ['/blog', '/contact', '/santa'],
  slip: ['/billing'],
  incident: ['/incident', '/incident-confirm'],
  'mini-app': [],
};
export type Area = keyof typeof AREA_PATHS;

export const isArea = (name: string): name is Area => Object.keys(AREA_PATHS).includes(name);

/** Whether any of these areas is on. */
export const hasArea = ({ areas }: Pick<Settings, 'areas'>, ...anyOf: Area[]) =>
  !areas || anyOf.some((area) => areas.includes(area));

/** The area that is left out, if this link is a route of one. */
export function missingAreaOf(link: string, settings: Pick<Settings, 'areas' | 'names'>): Area | undefined {
  const path = `${link.replace(/[?#].*/, '')}/`;
  return (Object.keys(AREA_PATHS) as Area[]).find(
    (area) =>
      !hasArea(settings, area) &&
      AREA_PATHS[area].some((start) => path.startsWith(`${fillPath(start, settings.names)}/`)),
  );
}
