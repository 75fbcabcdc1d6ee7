import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { WordTest } from './patterns-schema';

export function passes(tree: Tree, word: Word, test: WordTest | undefined): boolean {
  if (!test) return true;
  const { lemma, upos, xpos, relation, clause, contains, not, has, lacks } = test;
  return (
    (!lemma || lemma.some((option) => option.normalize().toLowerCase() === word.lemma.toLowerCase())) &&
    (!upos || upos.includes(word.upos)) &&
    (!xpos || xpos.includes(word.xpos)) &&
    (!relation || hasRelation(word, ...relation)) &&
    (!clause || clause.includes(tree.clauseKind(word))) &&
    (!contains || occurrences(tree.subtree(word), contains).length > 0) &&
    (!not || !passes(tree, word, not)) &&
    (!has || tree.children(word).some((child) => passes(tree, child, has))) &&
    (!lacks || !tree.children(word).some((child) => passes(tree, child, lacks)))
  );
}

const sequences = new Map<string, string[][]>();

/** For each word of a sequence such as `as|so long as`, the forms or tags that it may have. */
export function stepsOf(sequence: string): string[][] {
  let steps = sequences.get(sequence);
  if (!steps)
    sequences.set(
      sequence,
      (steps = sequence
        .normalize()
        .split(' ')
        .map((step) => step.split('|'))),
    );
  return steps;
}

/** Each run of the words that spells the sequence. */
export function occurrences(words: readonly Word[], sequence: string): Word[][] {
  const steps = stepsOf(sequence);
  const fits = (word: Word | undefined, options: string[]): boolean =>
    word !== undefined && (options.includes(lowerForm(word)) || options.includes(word.xpos));
  return words.flatMap((_, start) =>
    steps.every((options, at) => fits(words[start + at], options)) ? [words.slice(start, start + steps.length)] : [],
  );
}
