/** Whether this is a path within the pages. `//host`, `/\host` and the tabs and line ends that URLs drop would leave them. */
export const isRoute = (link: string) => link.length <= 2048 && /^\/(?!\/)[^\t\n\r\\]*$/.test(link);

/** The parameters, if a path fits a route with `:name` and `:name?` segments. */
export function matchRoute(route: string, path: string): Record<string, string> | undefined {
  const [wanted = [], given = []] = [route, path].map((text) => text.split('/').filter(Boolean));
  const params: Record<string, string> = {};
  const fits = wanted.every((segment, index) => {
    const value = given[index];
    const [, name, isOptional] = /^:(\w+)(\??)$/.exec(segment) ?? [];
    try {
      if (name && value) params[name] = decodeURIComponent(value);
    } catch {
      // A stray `%` names nothing.
      return false;
    }
    return name ? (value ?? isOptional) : value === segment;
  });
  return fits && given.length <= wanted.length ? params : undefined;
}
