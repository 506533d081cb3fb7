import { integer, optional, size, type, type Struct } from 'superstruct';
import { flag, list } from './fields';

export const LARGEST_PAGE = 100;

/** Spread into the request of a list that grows. Pages count from 1. */
export const paging = {
  page: optional(size(integer(), 1, 100_000)),
  page_size: optional(size(integer(), 1, LARGEST_PAGE)),
};

export const PageRequest = type(paging);

export interface Page<Item> {
  items: Item[];
  has_more: boolean;
}

export const pageShape = <Item, Schema>(item: Struct<Item, Schema>) =>
  type({ items: list(item), has_more: flag });
