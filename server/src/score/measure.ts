import type { Comparable, RelationLayer } from './comparable';
import type { Tally } from './tally';

export type Layer = 'sentence' | RelationLayer;

/** A score of one whole document against another, which is given their sentences pair by pair. */
export interface Measure {
  /** @throws BeyondLimit */
  add(a: Comparable, b: Comparable): void;
  /** @throws BeyondLimit */
  tallies(): Record<Layer, readonly Tally[]>;
}

/** The measure would take far too long on this document, for the reason in the message. */
export class BeyondLimit extends Error {}
