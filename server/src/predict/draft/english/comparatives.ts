import { addBranch, draftNode, type DraftNode } from '../../../graph/draft';
import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { ownWords } from '../../clause-links/patterns/matcher';
import { indicesOf } from './chunks/chunk';
import type { Composer } from './composer';

const DEGREE_WORD = /^(?:more|less|fewer)$/;
const DEGREE_ADVERB = /^(?:more|less|most|least|too|enough|as)$/;

/** A comparison that a word is the quality of. */
export interface Degree {
  readonly node: DraftNode;
  /** What it is compared with, or is too much or enough for. */
  readonly complements: ReadonlyMap<string, Word>;
}

/** The quality in "the faster" or "more slowly". There is none in "the more you read". */
export function comparativeOf(tree: Tree, words: readonly Word[]): Word | undefined {
  const last = words.at(-1);
  if (!last || !DEGREE_WORD.test(lowerForm(last))) return last;
  const next = tree.words[last.index + 1];
  return next?.upos === 'ADJ' || next?.upos === 'ADV' ? next : undefined;
}

/** The `more` of "taller" or the `too` of "too old", unless a link between clauses already expresses it. */
export function takeDegree(composer: Composer, word: Word): Degree | undefined {
  const { tree } = composer;
  if (!/^AD[JV]$/.test(word.upos) || DEGREE_ADVERB.test(lowerForm(word)) || composer.chunks.has(word)) return undefined;
  if (composer.links.some((link) => ownWords(link).includes(word) || comparativeOf(tree, link.correlative) === word))
    return undefined;
  const adverb = composer
    .dependents(word, 'advmod')
    .find((child) => DEGREE_ADVERB.test(lowerForm(child)) && (child.index < word.index || child.lemma === 'enough'));
  const ending = /^(?:JJ|RB)R$/.test(word.xpos) ? 'more' : /^(?:JJ|RB)S$/.test(word.xpos) ? 'most' : undefined;
  const concept = adverb ? lowerForm(adverb).replace(/^as$/, 'equal') : ending;
  if (!concept || /^(?:later|earlier|further)$/.test(lowerForm(word))) return undefined;
  if (adverb) composer.absorbed.add(adverb);

  const hosts = hasRelation(word, 'amod', 'advmod') ? [word, tree.head(word)!] : [word];
  const below = hosts
    .flatMap((host) => composer.dependents(host, 'obl', 'nmod', 'advcl', 'xcomp', 'acl'))
    .filter(({ index }) => index > word.index);
  const opener = (child: Word): string =>
    tree.preposition(child) ?? tree.children(child, 'mark').map(lowerForm).at(-1) ?? '';
  const [role, openers] = /^(?:too|enough)$/.test(concept)
    ? [':ARG6', tree.words.some(({ xpos }) => xpos === 'TO') ? /^to$/ : /^for$/]
    : /^(?:most|least)$/.test(concept)
      ? [':ARG5', /^(?:of|among)$/]
      : [':ARG4', concept === 'equal' ? /^as$/ : /^than$/];
  const complement = below.find((child) => openers.test(opener(child)));
  if (complement) composer.attached.add(complement);
  return {
    node: draftNode(concept, adverb ? [adverb.index] : []),
    complements: new Map(complement && [[role, complement]]),
  };
}

/** "She is taller than her brother". */
export function degreeClause(
  composer: Composer,
  word: Word,
  quality: DraftNode,
  degree: Degree,
  subject: Word | undefined,
): DraftNode {
  const node = draftNode('have-degree-91', indicesOf(composer.tree.children(word, 'cop')));
  if (subject && word.upos === 'ADJ') composer.attach(node, ':ARG1', subject);
  addBranch(node, ':ARG2', quality);
  addBranch(node, ':ARG3', degree.node);
  for (const [role, complement] of degree.complements) composer.attach(node, role, complement, undefined, subject);
  composer.clauses.add(node);
  return node;
}
