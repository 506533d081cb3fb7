const segmentPattern = (segment: string) => {
  if (!segment.startsWith(':')) return `/${segment.replace(/[^\w-]/g, '\\$&')}`;
  return segment.endsWith('?') ? '(?:/[^/]+)?' : '/[^/]+';
};

const parameters = ({ route }: { route: string }) => route.split(':').length;

/** Each page with a regular expression that JavaScript and nginx read alike. Fixed routes come first. */
export const pagePatterns = <Page extends { route: string }>(pages: Page[]) =>
  pages
    .toSorted((a, b) => parameters(a) - parameters(b))
    .map((page) => ({
      ...page,
      pattern: `^${page.route.split('/').filter(Boolean).map(segmentPattern).join('')}/?$`,
    }));
