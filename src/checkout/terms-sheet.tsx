import { Await } from '../shell/await';
import { loadChunk } from '../shell/chunks';
import { useLoad } from '../shell/use-load';
import { Sheet } from '../ui/sheet';

/** The text is a file of its own, since an operator's settings replace it. */
async function loadTerms() {
  const [{ drawTerms }, { termsText }] = await loadChunk('terms', () =>
    Promise.all([import('./terms'), import('./terms-text')]),
  );
  return drawTerms(termsText);
}

export function TermsSheet({ title, onClose }: { title: string; onClose: () => void }) {
  const terms = useLoad(loadTerms, '', { quiet: true });
  return (
    <Sheet title={title} tall onClose={onClose}>
      <Await of={terms} skeleton={[2, 8, 2, 8]}>
        {(drawn) => drawn}
      </Await>
    </Sheet>
  );
}
