import DOMPurify from 'dompurify';

/** Formatting only: no link, picture, form, style or attribute. Undefined on an engine that DOMPurify cannot protect. */
export const sanitise = (html: string) =>
  DOMPurify.isSupported
    ? DOMPurify.sanitize(html, {
        ALLOWED_TAGS: [
          'b',
          'strong',
          'i',
          'em',
          'u',
          'small',
          'br',
          'p',
          'div',
          'span',
          'ul',
          'ol',
          'li',
          'h2',
          'h3',
        ],
        ALLOWED_ATTR: [],
        ALLOW_DATA_ATTR: false,
        ALLOW_ARIA_ATTR: false,
      })
    : undefined;
