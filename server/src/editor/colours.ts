import type { Block } from '../document/block';
import { isRoleset } from '../graph/nodes';
import type { Vocabulary } from '../schema/vocabulary';
import type { Span } from '../text/span';
import { uncoveredWords } from '../predict/alignment/coverage';
import { subjectsOf, type Subject } from './subject';

export const COLOURS = ['variable', 'function', 'type', 'enumMember', 'uncoveredWord'] as const;

export interface ColouredSpan extends Span {
  readonly colour: (typeof COLOURS)[number];
  readonly isDefinition: boolean;
}

/** What a grammar cannot tell: references from constants, abstract concepts, and words that still lack a node. */
export function coloursOf({ sentence }: Block, vocabulary: Vocabulary): ColouredSpan[] {
  // A sentence that is not being aligned would only be underlined from end to end.
  const uncovered = new Set(sentence.alignments.size ? uncoveredWords(sentence) : []);
  const colourOf = (subject: Subject): ColouredSpan['colour'] | undefined => {
    switch (subject.kind) {
      case 'variable':
        return 'variable';
      case 'concept':
        return isRoleset(subject.node.concept) ? 'function' : vocabulary.concept(subject.node.concept) && 'type';
      case 'value':
        return /^\p{L}|^\d+\p{L}/u.test(subject.span.text) ? 'enumMember' : undefined;
      case 'keyword':
        return 'enumMember';
      case 'word':
        return uncovered.has(subject.position) ? 'uncoveredWord' : undefined;
      default:
        return undefined;
    }
  };
  return [...subjectsOf(sentence)]
    .flatMap((subject) => {
      const colour = colourOf(subject);
      const isDefinition = subject.kind === 'variable' && subject.node?.tree.variable === subject.span;
      return colour ? [{ start: subject.span.start, end: subject.span.end, colour, isDefinition }] : [];
    })
    .sort((a, b) => a.start - b.start);
}
