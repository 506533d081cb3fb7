import { useLayoutEffect, useState } from 'react';

const LONGEST_MARKUP = 20_000;

/** A server's text. The sanitiser is fetched only if it holds markup; until then, or without it, the words show bare. */
export function RichText({ html }: { html: string }) {
  const source = html.slice(0, LONGEST_MARKUP);
  const hasMarkup = /<\/?[a-z][^<>]*>/i.test(source);
  const [safe, setSafe] = useState<{ source: string; html?: string }>();

  useLayoutEffect(() => {
    if (!hasMarkup) return;
    import('./sanitise')
      .then(({ sanitise }) => setSafe({ source, html: sanitise(source) }))
      .catch(() => undefined);
  }, [source]);

  if (safe?.source === source && safe.html !== undefined) {
    return <div key="markup" dangerouslySetInnerHTML={{ __html: safe.html }} />;
  }
  return <div>{hasMarkup ? source.replace(/<[^<>]*>/g, ' ') : source}</div>;
}
