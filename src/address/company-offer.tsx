import { problemWith } from '../fields/kind';
import { fullName } from '../fields/text-kinds';
import { Button } from '../ui/button';

/** Stands under a person's name on an invoice. A name that is refused, as `Công ty TNHH 3M` is, may be a company's. */
export const CompanyOffer = ({ name, onAccept }: { name: string; onAccept: () => void }) =>
  problemWith(fullName, name) ? (
    <Button kind="secondary" onClick={onAccept}>
      Xuất hóa đơn cho công ty
    </Button>
  ) : null;
