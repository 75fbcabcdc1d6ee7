import { addBranch, draftNode } from '../../../graph/draft';
import { glossedWords } from '../../../graph/interlinear';
import { localeWords } from '../../../language/locale-words';
import { MAX_SENTENCE_WORDS } from '../../../language/parser';
import { isForest, storedWords } from '../../../language/stored-tree';
import { Tree } from '../../../language/tree';
import { ROOT } from '../../../language/word';
import type { Precedents } from '../../../project/precedents';
import { followPrecedents, marksSingular } from '../conventions';
import type { Drafter } from '../drafter';
import { Composer } from './composer';
import { Lexicon, type LanguagePatterns } from './lexicon';

/** Drafts a sentence that came from CoNLL-U, from its tree. */
export function treeDrafter(precedents: Precedents, patterns: LanguagePatterns, language: string): Drafter {
  return ({ sentence, words }) => {
    const tree = new Tree(storedWords(sentence));
    const roots = tree.words.filter(({ head, upos }) => head === ROOT && upos !== 'PUNCT');
    if (
      !roots.length ||
      words.join(' ') !== sentence.words.join(' ') ||
      !isForest(tree.words) ||
      words.length > MAX_SENTENCE_WORDS
    )
      return Promise.resolve(undefined);
    const glossed = glossedWords(sentence);
    const composer = new Composer(
      tree,
      new Lexicon(tree, glossed, patterns, precedents, localeWords(language)),
      marksSingular(precedents) ?? true,
    );
    const parts = roots.map((root) => composer.phrase(root));
    const top = parts.length === 1 ? parts[0]! : draftNode('and');
    if (parts.length > 1) parts.forEach((part, at) => addBranch(top, `:op${at + 1}`, part));
    followPrecedents(top, glossed, precedents);
    return Promise.resolve({ top, dialect: 'umr', leftOut: [] });
  };
}
