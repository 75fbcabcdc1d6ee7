import { isSpeechVerb } from '../../../language/english/modality';
import { depthOf, exchange, isBelow, type Movable } from '../../../language/movable';
import { hasRelation, Tree } from '../../../language/tree';
import { ROOT, type Word } from '../../../language/word';
import type { ReadLink } from '../../clause-links/links';
import { connectiveWords } from '../../clause-links/patterns/matcher';
import type { Chunk } from './chunks/chunk';
import { repair } from './repairs';

export interface Rewired {
  readonly tree: Tree;
  readonly links: readonly ReadLink[];
  /** By the word that stands for each. */
  readonly chunks: ReadonlyMap<Word, Chunk>;
}

/** The relation of a chunk's other words to its head. */
export const PART = 'part';
/** The relation of the name in "Ada: I agree" to what she says. */
export const SPEAKER = 'speaker';
const LONGEST_LABEL = 3;

/** A copy of the tree in the shape that a graph has: a chunk is one word, and a clause hangs from its matrix. */
export function rewire(original: Tree, chunks: readonly Chunk[], links: readonly ReadLink[]): Rewired {
  const words: Movable[] = original.words.map((word) => ({ ...word }));
  for (const chunk of chunks) gather(words, chunk);
  const headOf = (index: number): number => (words[index]!.relation === PART ? words[index]!.head : index);
  for (const word of words) {
    const { predicate } = word;
    if (predicate)
      word.predicate = {
        ...predicate,
        // What is said of a chunk's head comes before what is said of its other words.
        arguments: predicate.arguments
          .toSorted((a, b) => Number(headOf(a.word) !== a.word) - Number(headOf(b.word) !== b.word))
          .map((each) => ({ ...each, word: headOf(each.word) })),
      };
  }
  const copy = ({ index }: Word): Movable => words[headOf(index)]!;
  const copied = links
    .map((link) => ({
      ...link,
      matrix: copy(link.matrix),
      subordinate: copy(link.subordinate),
      subordinator: link.subordinator.map(copy),
      correlative: link.correlative.map(copy),
    }))
    .filter(({ matrix, subordinate }) => matrix !== subordinate && subordinate.relation !== 'tag');

  for (const link of copied) hangClause(words, link);
  repair(words);
  for (const word of words) {
    if (word.relation === 'parataxis' && !copied.some((link) => link.subordinate === word)) hangSpeech(words, word);
  }
  hangSpeaker(words);
  return {
    tree: new Tree(words),
    links: copied,
    chunks: new Map(chunks.map((chunk) => [words[chunk.head.index]!, chunk])),
  };
}

function gather(words: Movable[], { kind, words: parts, head: { index: at }, title }: Chunk): void {
  const head = words[at]!;
  const own = new Set(parts.map(({ index }) => index));
  const titled = new Set(title ? [...title.before, title.word].map(({ index }) => index) : []);
  const [top] = [at, ...own, ...titled]
    .map((index) => ({ ...words[index]! }))
    .sort((a, b) => depthOf(words, a) - depthOf(words, b)) as [Movable];
  // A parser may hang the noun of "more than 20 people" from "more", and then the noun is the true head.
  const counted = kind === 'number' && head.relation === 'nummod' && !own.has(head.head) ? words[head.head] : undefined;
  const next = words[parts.at(-1)!.index + 1];
  const isBeforeNoun = kind === 'number' && next?.upos === 'NOUN';
  const isBeside = isBeforeNoun && next.head === top.head && next.relation === top.relation;
  if (isBeside) Object.assign(head, { head: next.index, relation: 'nummod' });
  else if (isBeforeNoun && top.head === next.index) top.relation = 'nummod';
  const heir = isBeside ? next : counted && isBelow(words, counted, words[top.index]!) ? counted : head;
  Object.assign(heir, { head: top.head, relation: top.relation, graphRoles: top.graphRoles });

  for (const word of words.filter((each) => each !== heir && each !== head)) {
    if (own.has(word.index)) Object.assign(word, { head: at, relation: PART });
    else if (word.index === title?.word.index) Object.assign(word, { head: at, relation: 'nmod:desc' });
    else if (titled.has(word.index)) {
      if (!title!.before.some(({ index }) => index === word.head))
        Object.assign(word, { head: title!.word.index, relation: 'compound' });
    } else if (own.has(word.head) || (word.head === top.index && titled.has(top.index))) {
      const isOfTitle = title && word.index < title.word.index && hasRelation(word, 'amod', 'compound');
      word.head = isOfTitle ? title.word.index : heir.index;
    }
  }
  if (kind === 'date' || kind === 'duration') head.entity = 'time';
  if (kind === 'tag') detachTag(words, head);
}

/** Whatever the parser put under a tag belongs to the clause before it. */
function detachTag(words: Movable[], tag: Movable): void {
  const dependents = words.filter(({ head, relation }) => head === tag.index && relation !== PART);
  const clause =
    tag.head === ROOT
      ? dependents.findLast(({ upos, index }) => upos !== 'PUNCT' && index < tag.index)
      : words[tag.head];
  if (!clause) return;
  if (tag.head === ROOT) Object.assign(clause, { head: ROOT, relation: 'root' });
  for (const word of [tag, ...dependents]) if (word !== clause) word.head = clause.index;
  tag.relation = 'tag';
}

function hangClause(words: Movable[], link: ReadLink): void {
  const [matrix, subordinate] = [words[link.matrix.index]!, words[link.subordinate.index]!];
  const lower: Word[] = [subordinate, ...connectiveWords(link)];
  // The parser may have put the matrix under the other clause, or under "the more".
  for (let above = words[matrix.head]; above; above = words[above.head]) {
    if (!lower.includes(above)) continue;
    exchange(matrix, above, 'dep');
    above = matrix;
  }
  subordinate.head = matrix.index;
  if (link.sense.relation === 'complement') subordinate.relation = 'ccomp';
  else if (!hasRelation(subordinate, 'conj')) subordinate.relation = 'advcl';
}

/** The parser may set what was said beside its verb, or above it, rather than under it. */
function hangSpeech(words: Movable[], word: Movable): void {
  const head = words[word.head];
  const lacksContent = (verb: Word): boolean =>
    verb.upos === 'VERB' &&
    (isSpeechVerb(verb.lemma) || /^(?:think|believe|suppose|guess|wonder)$/.test(verb.lemma)) &&
    !words.some((each) => each.head === verb.index && hasRelation(each, 'obj', 'ccomp'));
  if (!head) return;
  const verb = words.find((each) => each.head === head.index && each.relation === 'xcomp') ?? head;
  const isIntroduced = words.some(
    ({ form, index }) =>
      form === ':' && index > verb.index && index < word.index && /^["“'‘`]/.test(words[index + 1]!.form),
  );
  if (head.index < word.index && (lacksContent(verb) || (isIntroduced && verb.upos === 'VERB')))
    Object.assign(word, { head: verb.index, relation: 'ccomp' });
  else if (lacksContent(word)) exchange(word, head, 'ccomp');
}

function hangSpeaker(words: Movable[]): void {
  const colon = words.findIndex(({ form }) => form === ':');
  const [label, rest] = [words.slice(0, colon), words.slice(colon + 1).filter(({ upos }) => upos !== 'PUNCT')];
  const isName = (word: Word): boolean =>
    /^\p{Lu}/u.test(word.form) && (word.upos === 'PROPN' || word.entity === 'person');
  const isLabel =
    colon > 0 && colon <= LONGEST_LABEL && label.every(isName) && label.some(({ entity }) => entity === 'person');
  if (!isLabel || !rest.length) return;
  const highest = (among: Movable[]): Movable => among.toSorted((a, b) => depthOf(words, a) - depthOf(words, b))[0]!;
  const [speaker, said] = [highest(label), highest(rest)];
  if (speaker.head === ROOT) Object.assign(said, { head: ROOT, relation: 'root' });
  for (const word of words.slice(colon))
    if (word !== said && word.head !== ROOT && word.head < colon) word.head = said.index;
  Object.assign(speaker, { head: said.index, relation: SPEAKER });
}
