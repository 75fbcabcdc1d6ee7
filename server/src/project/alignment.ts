// Alignments are often missing, or were made by a program that took the first word to contain a concept.
import type { GlossedWord } from '../graph/interlinear';
import { alignedWords, lemmaOf } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';
import { CONCEPTS, ROLESETS } from '../schema/concepts';
import { bare, LEAST_LIKENESS, longestShared, spellingLikeness } from './spelling';

/** Matching nodes to words by their spelling takes quadratic time. */
const MOST_WORDS = 500;
/** Of a concept's letters, those that a word must have in one run. */
const LEAST_SHARE = 1 / 3;

/** The words of each node as they are written, but for those that the spelling shows to be missing or astray. */
export function wordsOfNodes(
  sentence: Sentence,
  words: readonly GlossedWord[],
): { wordsOf: Map<Node, number[]>; hasAlignment: boolean } {
  const wordsOf = new Map(sentence.nodes.map((node) => [node, alignedWords(sentence, node)]));
  const hasAlignment = [...wordsOf.values()].some(({ length }) => length);
  if (words.length <= MOST_WORDS) {
    const unaligned = sentence.nodes.filter((node) => !hasAlignment || !sentence.alignments.has(node.variable));
    if (hasAlignment) moveToNamesakes(words, wordsOf);
    alignBySpelling(unaligned, words, wordsOf);
  }
  return { wordsOf, hasAlignment };
}

/** A node whose concept is a word of the sentence belongs on that word, and no two such nodes on the same one. */
function moveToNamesakes(words: readonly GlossedWord[], wordsOf: Map<Node, number[]>): void {
  const forms = words.map(({ form }) => bare(form));
  const astray: { node: Node; namesakes: number[] }[] = [];
  for (const [node, own] of wordsOf) {
    const lemma = lemmaOf(node.concept);
    const namesakes: number[] = [];
    for (let at = forms.indexOf(lemma); at >= 0; at = forms.indexOf(lemma, at + 1)) namesakes.push(at);
    // Of several alike, any but the first was chosen on purpose.
    const isSettled = own.some((at) => (namesakes.length === 1 ? at === namesakes[0] : namesakes.indexOf(at) > 0));
    if (namesakes.length && !isSettled) astray.push({ node, namesakes });
  }
  if (!astray.length) return;
  const unsettled = new Set(astray.map(({ node }) => node));
  const taken = new Set(
    [...wordsOf].flatMap(([node, own]) =>
      own.filter((at) => !unsettled.has(node) && forms[at] === lemmaOf(node.concept)),
    ),
  );
  const placesNear = (node: Node, steps: number): number[] => {
    const neighbours = [node.parent?.source, ...node.edges.map(({ target }) => target)].filter(
      (each) => each !== undefined,
    );
    const places = neighbours.flatMap((each) => (unsettled.has(each) ? [] : wordsOf.get(each)!));
    return places.length || !steps ? places : neighbours.flatMap((each) => placesNear(each, steps - 1));
  };
  for (const { node, namesakes } of astray) {
    const places = placesNear(node, 1);
    const distance = (at: number): number => places.reduce((sum, place) => sum + Math.sqrt(Math.abs(place - at)), 0);
    const [nearest] = namesakes.filter((at) => !taken.has(at)).sort((a, b) => distance(a) - distance(b));
    if (nearest !== undefined) wordsOf.set(node, [nearest]);
    taken.add(nearest!);
    unsettled.delete(node);
  }
}

/** Gives each of the nodes the free word that is spelt most like it. */
function alignBySpelling(nodes: readonly Node[], words: readonly GlossedWord[], wordsOf: Map<Node, number[]>): void {
  if (!nodes.length) return;
  const taken = new Set<number>();
  for (const own of wordsOf.values()) for (const word of own) taken.add(word);
  const free = new Map<number, string[]>();
  words.forEach(({ form, morphemes }, at) => {
    if (!taken.has(at)) free.set(at, [bare(form), ...morphemes.map((each) => bare(each.form))]);
  });
  const align = (node: Node, word: number): void => {
    if (!wordsOf.get(node)!.length && free.delete(word)) wordsOf.set(node, [word]);
  };
  const lemmas = new Map(nodes.map((node) => [node, lemmaOf(node.concept).toLowerCase()]));
  // Most are spelt the same, which is far quicker to see.
  for (const [node, lemma] of lemmas) {
    for (let word = 0; word < words.length; word++) if (free.get(word)?.includes(lemma)) align(node, word);
  }

  const pairs: { node: Node; word: number; likeness: number }[] = [];
  for (const [node, lemma] of lemmas) {
    if (wordsOf.get(node)!.length) continue;
    // Any but an abstract concept must have come from a word, so a part of it is enough.
    const least =
      CONCEPTS.has(node.concept) || ROLESETS.has(node.concept) ? LEAST_LIKENESS : LEAST_LIKENESS * LEAST_SHARE;
    for (const [word, forms] of free) {
      const likeness = forms.reduce((best, form) => Math.max(best, likenessOf(lemma, form)), 0);
      if (likeness >= least) pairs.push({ node, word, likeness });
    }
  }
  for (const { node, word } of pairs.sort((a, b) => b.likeness - a.likeness)) align(node, word);
}

/** A citation form may have other affixes than the word, around the same stem. That counts less than a like spelling. */
function likenessOf(lemma: string, form: string): number {
  const likeness = spellingLikeness(lemma, form);
  if (likeness >= LEAST_LIKENESS) return likeness;
  const shared = longestShared(lemma, form);
  return shared === Math.min(lemma.length, form.length) ? LEAST_LIKENESS : (LEAST_LIKENESS * shared) / lemma.length;
}
