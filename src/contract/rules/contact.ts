import type { Settings } from '../settings';

/** Whom a customer should turn to, after the verb "liên hệ": the hotline, or customer care where none is set. */
export const contactOf = ({ hotline }: Settings['brand']) => hotline || 'bộ phận chăm sóc khách hàng';

export const dialLink = (hotline: string) => `tel:${hotline.replace(/[^\d+]/g, '')}`;
