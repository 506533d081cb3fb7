import './consent.css';
import { useState } from 'react';
import { settings } from '../config/settings';
import { TermsSheet } from './terms-sheet';

/** Says that the `button` which orders also accepts the terms, and opens them. */
export function Consent({ button }: { button: string }) {
  const [open, setOpen] = useState(false);
  return (
    <p className="consent muted small">
      Bằng việc ấn vào nút {button}, bạn đã đồng ý với các{' '}
      <button type="button" onClick={() => setOpen(true)}>
        Điều khoản
      </button>{' '}
      của {settings.brand.provider}
      {open && <TermsSheet title="Điều khoản sử dụng" onClose={() => setOpen(false)} />}
    </p>
  );
}
