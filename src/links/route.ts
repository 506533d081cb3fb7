/** Whether this is a path within the pages. `//host`, `/\host` and hidden whitespace would all leave them. */
export const isRoute = (link: string) => link.length <= 2048 && /^\/(?![/\\])[^\s\\]*$/.test(link);
