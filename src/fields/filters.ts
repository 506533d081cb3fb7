import { LETTERS } from '../contract/rules/words';

/** A filter that composes the text (NFC), then removes whatever the pattern matches. */
export const without = (pattern: RegExp) => (value: string) => value.normalize('NFC').replace(pattern, '');

export const digitsOnly = (value: string) => value.normalize('NFKC').replace(/\D/g, '');
export const decimalOnly = (value: string) => value.normalize('NFKC').replace(/[^\d.]/g, '');
export const alphanumericOnly = (value: string) => value.replace(/[^a-z\d ]/gi, '');
export const withoutSymbols = (value: string) => without(/[~`!#$%^&*<>{}[\]?=+@]/g)(value);
export const nameOnly = (value: string) =>
  without(new RegExp(`[^${LETTERS}\\s'’.-]`, 'g'))(value.replace(/[‘ʼ]/g, '’'));
