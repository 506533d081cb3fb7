import { type, type Struct } from 'superstruct';
import { flag, list } from './fields';

/** One page of a list. It is asked for with `{page}`, counted from 1. */
export interface Page<Item> {
  items: Item[];
  has_more: boolean;
}

export const pageShape = <Item, Schema>(item: Struct<Item, Schema>) =>
  type({ items: list(item), has_more: flag });
