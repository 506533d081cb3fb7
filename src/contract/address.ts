import { type, type Infer } from 'superstruct';
import { maybe, numeric, text } from './fields';

/** The id 0 marks a level that the server does not have, or a street that was typed. */
const Place = type({ id: numeric, name: text });
export type Place = Infer<typeof Place>;

/** An address as its form holds it. */
export const Address = type({
  province: maybe(Place),
  district: maybe(Place),
  ward: maybe(Place),
  street: maybe(Place),
  house: text,
});
export type Address = Infer<typeof Address>;

export const LEVELS = ['province', 'district', 'ward', 'street'] as const;
export type Level = (typeof LEVELS)[number];
