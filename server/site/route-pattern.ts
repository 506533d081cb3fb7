import type { SitePage } from '../../src/contract/site';

const segmentPattern = (segment: string) => {
  if (!segment.startsWith(':')) return `/${segment.replace(/[^\w-]/g, '\\$&')}`;
  return segment.endsWith('?') ? '(?:/[^/]+)?' : '/[^/]+';
};

const parameters = ({ route }: SitePage) => route.split(':').length;

/** Each page with a regular expression that JavaScript and nginx read alike. Fixed routes come first. */
export const pagePatterns = (pages: SitePage[]) =>
  pages
    .toSorted((a, b) => parameters(a) - parameters(b))
    .map((page) => ({
      ...page,
      pattern: `^${page.route.split('/').filter(Boolean).map(segmentPattern).join('')}/?$`,
    }));
