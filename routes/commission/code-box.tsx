import { CopyButton } from '../../src/ui/copy-button';

export const CodeBox = ({ code }: { code: string }) => (
  <div className="code-box">
    <CopyButton value={code} />
  </div>
);
