import type { DraftNode } from '../../../graph/draft';
import type { Kind } from './anchors';
import type { Evidence, WordEvidence } from './evidence';
import type { PersonMark } from './glosses';

export const NONE = 'none';

/** A word that has a node, with as much as has been decided about it. */
export interface Item {
  readonly word: WordEvidence;
  readonly kind: Kind;
  /** The position after its last word. */
  readonly end: number;
  head?: Item | undefined;
  link?: string | undefined;
  /** The concept of its outermost wrapper so far. */
  outer?: string | undefined;
}

/** The nodes that belong to one item. */
export interface Spine {
  /** A constant, for a number. */
  readonly core: DraftNode | string;
  /** From the inside out. */
  readonly wrappers: DraftNode[];
}

/** A place for a participant that has no word of its own, or only a pronoun. */
export interface Slot {
  readonly host: Item;
  /** The concept of the host's wrapper that has the slot, if its own node has not. */
  readonly wrapper: string | undefined;
  readonly source: WordEvidence;
  /** None where no gloss marks it. */
  readonly mark: PersonMark | undefined;
  /** Its place among the slots of its host. */
  readonly place: number;
}

/** What a node is, when its attributes are decided. */
export type Bearer =
  | { readonly item: Item; readonly wrapper?: string }
  | { readonly slot: Slot; readonly role: string; readonly concept: string };

/**
 * Agreement markers belong to their own word, and a pronoun to the nearest event, or noun if it is possessive; unmarked slots follow them.
 * A noun leaves its markers to its innermost wrapper, as "my sister" does to `have-rel-role-92`.
 * @param level 0 for the host's own node, and from 1 for its wrappers.
 */
export function slotsOf(
  { words }: Evidence,
  items: readonly Item[],
  host: Item,
  wrappers: readonly string[],
  level: number,
): Slot[] {
  const hasMarks = level === (host.kind !== 'event' && wrappers.length ? 1 : 0);
  const wrapper = wrappers[level - 1];
  const events = items.filter(({ kind }) => kind === 'event');
  const hostOf = (word: WordEvidence): Item | undefined => {
    const own = items.find((item) => item.word === word);
    if (own ?? word.wordClass !== 'pronoun') return own;
    const distance = (item: Item): number => Math.abs(item.word.position - word.position - 0.1);
    const isPossessive = word.abbreviations.some((mark) => /^(?:POSS?|GEN)$/.test(mark));
    const hosts = isPossessive ? items.filter(({ kind }) => kind === 'entity') : events;
    return (hosts.length ? hosts : items).toSorted((a, b) => distance(a) - distance(b))[0];
  };
  const marked = words
    .filter((word) => hasMarks && word.persons.length && hostOf(word) === host)
    .flatMap((source) => source.persons.map((mark) => ({ source, mark })));
  const unmarked = Array.from({ length: host.kind === 'event' || wrapper ? 3 : 1 }, () => ({
    source: host.word,
    mark: undefined,
  }));
  return [...marked, ...(host.kind === 'number' ? [] : unmarked)].map((slot, place) => ({
    ...slot,
    host,
    wrapper,
    place,
  }));
}
