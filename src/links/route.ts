/** Whether this is a path within the pages. `//host`, `/\host` and the tabs and line ends that URLs drop would leave them. */
export const isRoute = (link: string) => link.length <= 2048 && /^\/(?!\/)[^\t\n\r\\]*$/.test(link);
