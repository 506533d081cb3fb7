import type { Generated } from 'kysely';
import type { OfferKind } from '../../../../src/contract/commission';

export type EntryKind = 'referral' | 'adjustment' | 'reversal' | 'payout';

export interface CommissionTables {
  referral_codes: { customer_id: string; code: string };
  /** Only ever added to. A wallet's balance is the sum of its amounts. */
  commission_entries: {
    id: Generated<number>;
    customer_id: string;
    kind: EntryKind;
    /** An order's code, or a payout's own reference. An adjustment has `CODE/1`, `CODE/2` and so on. Unique within a kind. */
    reference: string;
    /** Masked before it is stored. */
    buyer_phone: string;
    order_total: number;
    amount: number;
    created_at: number;
  };
  /** Each customer's entries added up. A trigger on `commission_entries` keeps it. */
  wallets: { customer_id: string; balance: number; paid_out: number };
  offers: {
    id: string;
    kind: OfferKind;
    title: string;
    description: string;
    link: string;
    ends_at: number;
  };
  /** `customer_id` is null until somebody takes the code. */
  offer_codes: { offer_id: string; code: string; customer_id: string | null };
  offer_clicks: { offer_id: string; customer_id: string; clicked_at: number };
  collaborators: { customer_id: string; status: 'active' | 'suspended'; created_at: number };
  collaborator_photos: {
    id: Generated<number>;
    customer_id: string;
    folder: string;
    email: string;
    digest: string;
    bytes: number;
    created_at: number;
    jpeg: Buffer;
  };
  /** Made on the phone, and deleted with its photo. */
  photo_thumbnails: { photo_id: number; jpeg: Buffer };
}
