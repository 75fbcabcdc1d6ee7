import type { TreebankSentence, TreebankWord } from '../../../server/src/language/conllu';
import { hasRelation, lowerForm, Tree } from '../../../server/src/language/tree';
import type { Word } from '../../../server/src/language/word';
import type { Relation } from '../../../server/src/predict/clause-links/patterns/relations';

/** An adverbial clause of GUM, with the relation that its annotators gave it. Words are indexes. */
export interface GoldLink {
  /** In lower case; empty for a bare participle. */
  readonly subordinator: string;
  /** The subordinator, or else the clause's first word. */
  readonly marker: number;
  readonly matrix: number;
  readonly subordinate: number;
  readonly relation: Relation;
}

/** By the start of a PDTB sense. AMR has no contrast between a clause and its matrix: "whereas" is a concession. */
const PDTB_SENSES: readonly (readonly [string, Relation])[] = [
  ['Contingency.Cause', 'cause'],
  ['Contingency.Condition', 'condition'],
  ['Contingency.Negative-condition', 'condition'],
  ['Comparison.Concession', 'concession'],
  ['Comparison.Contrast', 'concession'],
  ['Temporal', 'time'],
];

const DISCOURSE_RELATIONS: readonly (readonly [string, Relation])[] = [
  ['causal-cause', 'cause'],
  ['contingency-condition', 'condition'],
  ['adversative-concession', 'concession'],
  ['context-circumstance', 'time'],
  ['mode-', 'manner'],
];

/** Prepositions before a gerund, as in "by asking", are not subordinators. */
const SUBORDINATORS =
  /^(?:after|although|as|because|before|if|once|since|though|till|unless|until|when|whenever|whereas|while|whilst)$/;

/** The clauses with a one-word subordinator and one of the paper's four relations. */
export function markedLinks({ words }: TreebankSentence): GoldLink[] {
  return words.flatMap((word) => {
    const clause = words[word.head];
    const subordinator = lowerForm(word);
    if (clause?.relation !== 'advcl' || !hasRelation(word, 'mark', 'advmod') || !SUBORDINATORS.test(subordinator))
      return [];
    const entries = (word.misc.PDTB ?? '').split(';').map((entry) => entry.split(':'));
    const sense = entries.find(
      ([kind, , connective]) => kind === 'Explicit' && connective?.toLowerCase() === subordinator,
    );
    return linkOf(subordinator, word.index, clause, sense?.[1], PDTB_SENSES);
  });
}

export function participleLinks({ words }: TreebankSentence): GoldLink[] {
  const tree = new Tree(words);
  return words.flatMap((clause: TreebankWord) => {
    const isParticiple = clause.relation === 'advcl' && ['ing', 'participle'].includes(tree.clauseKind(clause));
    if (!isParticiple || tree.child(clause, 'mark')) return [];
    const first = tree.subtree(clause).find(({ upos }) => upos !== 'PUNCT');
    return linkOf('', first?.index ?? 0, clause, words[first?.index ?? 0]?.misc.Discourse, DISCOURSE_RELATIONS);
  });
}

function linkOf(
  subordinator: string,
  marker: number,
  clause: Word,
  label: string | undefined,
  table: typeof PDTB_SENSES,
): GoldLink[] {
  const relation = table.find(([start]) => label?.startsWith(start))?.[1];
  return relation ? [{ subordinator, marker, matrix: clause.head, subordinate: clause.index, relation }] : [];
}
