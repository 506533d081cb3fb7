// Written by the build from each area's routes.json.
declare module 'virtual:routes' {
  export const routeGroups: import('./shell/route-types').RouteGroup[];
}
