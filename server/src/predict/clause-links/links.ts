import type { Token } from '../../language/tokenizer';
import type { Word } from '../../language/word';
import type { Analysis } from '../../skeleton/analysis';
import type { ReadLink } from '../draft/english/composer';
import type { Relation } from './patterns/relations';

export interface Reading {
  readonly relation: Relation;
  readonly probability: number;
}

/** Two clauses and how they are related. Offsets are into the sentence's text. */
export interface Link extends Reading {
  readonly construction: string;
  /** Null for a bare participle. */
  readonly subordinator: Token | null;
  readonly matrix: Token;
  readonly subordinate: Token;
  /** Every reading, the likeliest first. More than one makes the link ambiguous. */
  readonly readings: readonly Reading[];
}

/** The relation that a user picked for a link, by its index among the links. */
export type Picks = ReadonlyMap<number, Relation>;

/** Each match in the reading that was picked for it, or else in its likeliest. */
export function readLinks({ matches }: Analysis, picks?: Picks): (ReadLink & { probability: number })[] {
  return matches.flatMap((match, at) => {
    const reading = match.readings.find(({ sense }) => sense.relation === picks?.get(at)) ?? match.readings[0];
    return reading ? [{ ...match, ...reading }] : [];
  });
}

export function linksOf(analysis: Analysis, picks?: Picks): Link[] {
  const { text, tokens, matches } = analysis;
  const stretch = (words: readonly Word[]): Token => {
    const start = tokens[words[0]?.index ?? 0]?.start ?? 0;
    const end = tokens[words.at(-1)?.index ?? 0]?.end ?? 0;
    return { start, end, text: text.slice(start, end) };
  };
  return readLinks(analysis, picks).map((link, at) => ({
    construction: link.construction.name,
    relation: link.sense.relation,
    probability: link.probability,
    subordinator: link.subordinator.length ? stretch(link.subordinator) : null,
    matrix: stretch([link.matrix]),
    subordinate: stretch([link.subordinate]),
    readings: (matches[at]?.readings ?? []).map(({ sense, probability }) => ({
      relation: sense.relation,
      probability,
    })),
  }));
}
