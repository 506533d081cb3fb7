import { MINUTE } from '../clock';

/** How the pauses between fruitless tries grow, and when to give up. */
export interface BackOff {
  firstMs: number;
  /** Each pause is this many times the one before. */
  growth: number;
  longestMs: number;
  mostTries: number;
}

/** The pause after the given try, of which the first is 1. */
export const pauseAfter = ({ firstMs, growth, longestMs }: BackOff, tries: number) =>
  Math.min(firstMs * growth ** (tries - 1), longestMs);

export const isExhausted = ({ mostTries }: BackOff, tries: number) => tries >= mostTries;

/** Lengthens a pause at random, so that the tries that failed in one outage are not all repeated at the same moment. */
export const withJitter = (pauseMs: number) =>
  pauseMs + Math.floor(Math.random() * Math.min(pauseMs / 2, 15 * MINUTE));
