import { englishTranslation, glossedWords, unglossed, type GlossedWord } from '../graph/interlinear';
import { nameWords } from '../graph/nodes';
import { triplesIn } from '../graph/relations';
import type { Node, Sentence } from '../graph/sentence';
import { awaitsAcceptance, statusOf } from '../proposals/status';
import { mayHaveNotes } from '../rewrite/note-lines';
import { OLD_CONCEPTS, renamed, respeltRole } from '../schema/spellings';
import { wordsOfNodes } from './alignment';
import { bare, LEAST_LIKENESS, spellingLikeness } from './spelling';

/** A sentence that an annotator wrote or accepted, in today's spelling. It is far smaller than its syntax tree. */
export interface Precedent {
  /** Where it stands: the line of its graph counts from 0, and moves when the file is saved again. */
  readonly file: string;
  line: number;
  readonly words: readonly GlossedWord[];
  readonly translation: string | undefined;
  /** The top comes first. */
  readonly nodes: readonly PrecedentNode[];
  /** Whether it says which words its nodes have. Where it does not, they are told by their spelling. */
  readonly hasAlignment: boolean;
  /** The words of the nodes that it denies. Undefined where it has neither a negation nor any modality. */
  readonly denied: readonly number[] | undefined;
}

export interface PrecedentNode {
  readonly concept: string;
  readonly words: readonly number[];
  readonly parent: PrecedentNode | undefined;
  /** The role by which it hangs from its parent. */
  readonly role: string | undefined;
  readonly branches: readonly PrecedentBranch[];
  /** For a named entity, the parts of its name, and the words that spell them. */
  readonly name: { readonly parts: readonly string[]; readonly words: readonly number[] } | undefined;
}

export interface PrecedentBranch {
  readonly role: string;
  readonly target: PrecedentNode | string;
}

const NONE: readonly never[] = [];

/** It also serves as the branch that it hangs by, which saves a seventh of a project's memory. */
class StoredNode implements PrecedentNode {
  branches: readonly PrecedentBranch[] = NONE;

  constructor(
    readonly concept: string,
    readonly words: readonly number[],
    readonly parent: PrecedentNode | undefined,
    readonly role: string | undefined,
    readonly name: PrecedentNode['name'],
  ) {}

  get target(): PrecedentNode {
    return this;
  }
}

const REVIEW_NOTE = /^\s*#\s*review:/m;
/** Far more than any sentence has. */
const MOST_NODES = 500;

export function precedentOf(sentence: Sentence, file: string): Precedent | undefined {
  // An earlier release marked a conversion only by its notes.
  const isUnreviewed =
    awaitsAcceptance(sentence) ||
    (!statusOf(sentence) && mayHaveNotes(sentence.source) && REVIEW_NOTE.test(sentence.source));
  if (!sentence.top || !sentence.isWellFormed || isUnreviewed || sentence.nodes.length > MOST_NODES) return undefined;
  const words = glossedWords(sentence).map((word) =>
    word.morphemes.length || word.gloss || word.category ? shared(word) : plainWord(word.form),
  );
  let forms: string[] | undefined;
  const { wordsOf, hasAlignment } = wordsOfNodes(sentence, words);

  const nodes = new Map<Node, StoredNode>();
  for (const node of sentence.nodes) {
    const name = nameOf(node, () => (forms ??= words.map(({ form }) => bare(form))));
    const stored = new StoredNode(
      currentConcept(node.concept),
      sharedPositions(wordsOf.get(node)!),
      node.parent && nodes.get(node.parent.source),
      node.parent && currentRole(node.parent.role),
      name && shared(name),
    );
    nodes.set(node, stored);
  }
  for (const [{ edges }, node] of nodes) {
    const branches = edges.map((edge): PrecedentBranch => {
      const { role, target, value = '' } = edge;
      if (target?.parent === edge) return nodes.get(target) as PrecedentBranch;
      if (target) return { role: currentRole(role), target: nodes.get(target)! };
      return attributeOf(role)(value);
    });
    if (branches.length) node.branches = branches;
  }
  const translation = englishTranslation(sentence);
  return {
    file,
    line: 0,
    words,
    translation: translation && copyOf(translation),
    nodes: sentence.nodes.map((node) => nodes.get(node)!),
    hasAlignment,
    denied: deniedIn(sentence, nodes),
  };
}

/** Projects write a negation as a polarity, as a modal strength, or only in the document graph. */
function deniedIn(sentence: Sentence, nodes: ReadonlyMap<Node, PrecedentNode>): readonly number[] | undefined {
  const modal = triplesIn(sentence, ':modal').filter(([, role]) => role !== ':modal');
  const denied = [...nodes].flatMap(([{ variable }, node]) => {
    const strengths = [
      valueOf(node, ':modal-strength'),
      ...modal.map(([, role, target]) => target === variable && role),
    ];
    return valueOf(node, ':polarity') === '-' || strengths.some((each) => each && each.endsWith('-negative'))
      ? node.words
      : [];
  });
  if (denied.length) return denied;
  return modal.length || [...nodes.values()].some((node) => valueOf(node, ':modal-strength')) ? NONE : undefined;
}

export function valueOf({ branches }: PrecedentNode, role: string): string | undefined {
  const target = branches.find((branch) => branch.role === role)?.target;
  return typeof target === 'string' ? target : undefined;
}

const currentRole = once((role) => respeltRole(role, 'umr'));
const currentConcept = once((concept) => OLD_CONCEPTS.get(concept) ?? concept);
const plainWord = once(unglossed);
const attributeOf = once((role) =>
  once((value): PrecedentBranch => ({ role: currentRole(role), target: renamed('values', value) ?? value })),
);
const fromJson = once((json): unknown => JSON.parse(json));
const lonePositions: (readonly number[])[] = [];

function shared<Value>(value: Value): Value {
  return fromJson(JSON.stringify(value)) as Value;
}

function sharedPositions(positions: readonly number[]): readonly number[] {
  if (positions.length > 1) return shared(positions);
  return positions.length ? (lonePositions[positions[0]!] ??= [positions[0]!]) : NONE;
}

/** Words, concepts and attributes recur, so one copy of each serves all sentences. */
function once<Value>(make: (key: string) => Value): (key: string) => Value {
  const made = new Map<string, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) {
      const own = copyOf(key);
      made.set(own, (value = make(own)));
    }
    return value;
  };
}

/** A part of a string would keep the whole of its file in memory. */
function copyOf(text: string): string {
  return Buffer.from(text).toString();
}

function nameOf(node: Node, formsOf: () => readonly string[]): PrecedentNode['name'] {
  const parts = node.concept === 'name' ? NONE : nameWords(node);
  if (!parts.length) return undefined;
  const [forms, bareParts] = [formsOf(), parts.map(bare)];
  const likenessAt = (start: number): number =>
    bareParts.reduce((sum, part, at) => sum + spellingLikeness(part, forms[start + at] ?? ''), 0) / parts.length;
  const likenesses = forms.map((_, start) => (start + parts.length > forms.length ? 0 : likenessAt(start)));
  const best = Math.max(...likenesses);
  return { parts, words: best >= LEAST_LIKENESS ? parts.map((_, at) => likenesses.indexOf(best) + at) : NONE };
}
