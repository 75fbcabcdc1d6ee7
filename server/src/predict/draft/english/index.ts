import { draftNode, nodesOf, type DraftNode } from '../../../graph/draft';
import type { Dialect } from '../../../graph/sentence';
import type { Analysis } from '../../../language/analysis';
import { isContentWord } from '../../../language/english/words';
import type { Inference } from '../../../language/inference';
import { ROOT } from '../../../language/word';
import type { ReadLink } from '../../clause-links/links';
import { ownWords } from '../../clause-links/patterns/matcher';
import type { Draft } from '../drafter';
import { findChunks } from './chunks';
import { Composer, isMeaningful } from './composer';
import { loadLexicon } from './lexicon';
import { buildPhrase } from './phrase';
import { rewire } from './rewire';

export interface EnglishOptions {
  readonly dialect: Dialect;
  /** The paper's form: only the links, between V1, V2 and so on. */
  readonly bare?: boolean | undefined;
  /** An ambiguous link gets its note however sure it is, so that another reading can be chosen later. */
  readonly keepsReadings?: boolean | undefined;
}

/** The AMR of an English sentence, from its tree and the links between its clauses. */
export async function draftEnglish(
  analysis: Analysis,
  links: readonly ReadLink[],
  inference: Inference,
  { dialect, bare = false, keepsReadings = bare }: EnglishOptions,
): Promise<Draft> {
  const lexicon = await loadLexicon(inference);
  const reserved = new Set(links.flatMap(ownWords).map(({ index }) => index));
  const chunks = bare ? [] : findChunks(analysis.words, lexicon, reserved);
  const composer = new Composer(
    { ...rewire(analysis.tree, chunks, links), lexicon, dialect, bare, keepsReadings },
    buildPhrase,
  );

  const sentences = composer.tree.words.filter(({ head }) => head === ROOT).map((word) => composer.phrase(word));
  const parts = sentences.map((target, at) => ({ role: `:snt${at + 1}`, target }));
  const top = sentences.length === 1 ? sentences[0]! : draftNode('multi-sentence', [], ...parts);

  const nodes = nodesOf(top);
  const leftOut = bare ? [] : wordsWithout(composer, nodes);
  const positionsOf = (indices: readonly number[]): number[] => [
    ...new Set(indices.map((index) => analysis.positions[index]!)),
  ];
  for (const node of nodes) node.words = positionsOf(node.words);
  return { top, dialect: 'amr', leftOut: positionsOf(leftOut) };
}

function wordsWithout({ tree, built, absorbed }: Composer, nodes: ReadonlySet<DraftNode>): number[] {
  const aligned = new Set([...nodes].flatMap(({ words }) => words));
  return tree.words
    .filter((word) => isMeaningful(word) && (isContentWord(word.form) || word.lemma === 'not'))
    .filter((word) => !aligned.has(word.index) && !absorbed.has(word) && !nodes.has(built.get(word)!))
    .map(({ index }) => index);
}
