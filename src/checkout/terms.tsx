import './terms.css';
import { settings } from '../config/settings';
import { contactOf } from '../contract/rules/contact';

type Block = { heading: string } | { items: string[] } | { paragraph: string };

/** `# ` starts a heading and `- ` a list item; any other line is a paragraph. All of it stays text. */
export function readTerms(source: string): Block[] {
  const filled = source.replace(
    /{(provider|product|hotline)}/g,
    (_, name: 'provider' | 'product' | 'hotline') =>
      name === 'hotline' ? contactOf(settings.brand) : settings.brand[name],
  );
  const blocks: Block[] = [];
  for (const line of filled.split(/[\r\n]+/).map((raw) => raw.trim())) {
    const last = blocks[blocks.length - 1];
    if (/^#+ /.test(line)) blocks.push({ heading: line.replace(/^#+ /, '') });
    else if (!line.startsWith('- ')) blocks.push(...(line ? [{ paragraph: line }] : []));
    else if (last && 'items' in last) last.items.push(line.slice(2));
    else blocks.push({ items: [line.slice(2)] });
  }
  return blocks;
}

function draw(block: Block) {
  if ('heading' in block) return <h3>{block.heading}</h3>;
  if ('paragraph' in block) return <p>{block.paragraph}</p>;
  return (
    <ul>
      {block.items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

export const drawTerms = (source: string) => <div className="terms">{readTerms(source).map(draw)}</div>;
