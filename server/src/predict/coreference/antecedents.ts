import type { Analysis } from '../../language/analysis';
import { hasRelation, type Tree } from '../../language/tree';
import { bucket, type Pairing, type Question } from '../discourse/network';
import type { Genders } from './genders';
import { isReflexive, phrasesOf, type Phrase } from './phrases';
import { Quotations, type Quoted } from './quotations';

/** How many of the latest phrases are candidates whatever they are, for a pronoun, a definite phrase and any other. */
const REACH = { pronoun: 36, definite: 20, other: 6 };
/** How many candidates come from any distance, for each word that they share with the phrase. */
const NAMESAKES = 4;
const STEM_LENGTH = 5;

export interface Antecedents extends Quoted {
  readonly phrases: readonly Phrase[];
  /** One for each phrase but the clauses. Its first pairing says that it is new. */
  readonly questions: readonly Question<Phrase>[];
}

/** Reads an English text a sentence at a time, and lists for each phrase the earlier ones that it may refer back to. */
export class AntecedentFinder {
  private readonly quotations = new Quotations();
  private readonly recent: Phrase[] = [];
  private readonly byKey = new Map<string, Phrase[]>();
  private readonly places = new WeakMap<Phrase, { order: number; uses: number; questions: number }>();
  private readonly uses = new Map<string, number>();
  private sentences = 0;
  private order = 0;
  /** How many sentences so far were questions. A speaker often changes after one. */
  private questions = 0;

  read(analysis: Analysis, genders: Genders): Antecedents {
    const { tree } = analysis;
    const quoted = this.quotations.read(tree);
    const phrases = phrasesOf(analysis, this.sentences++, quoted.turns, genders);
    const questions: Question<Phrase>[] = [];
    for (const phrase of phrases) {
      if (phrase.kind !== 'clause') questions.push({ token: phrase, pairings: this.pairingsOf(phrase, tree) });
      this.remember(phrase);
    }
    if (tree.words.slice(-2).some(({ form }) => form === '?')) this.questions++;
    return { ...quoted, phrases, questions };
  }

  private remember(phrase: Phrase): void {
    const name = phrase.kind === 'pronoun' ? phrase.sort : phrase.lemma;
    this.uses.set(name, (this.uses.get(name) ?? 0) + 1);
    this.places.set(phrase, { order: this.order++, uses: this.uses.get(name)!, questions: this.questions });
    if (this.recent.push(phrase) > REACH.pronoun) this.recent.shift();
    for (const key of [...keysOf(phrase), ...(phrase.kind === 'name' ? [`named ${phrase.entity}`] : [])])
      this.byKey.set(key, [...(this.byKey.get(key) ?? []).slice(1 - NAMESAKES), phrase]);
  }

  private pairingsOf(phrase: Phrase, tree: Tree): Pairing<Phrase>[] {
    const { kind, sort } = phrase;
    const reach = kind === 'pronoun' || kind === 'definite' ? REACH[kind] : REACH.other;
    const entity = /^(?:i|we|you|s?he)$/.test(sort) ? 'person' : kind === 'definite' ? phrase.entity : undefined;
    const keys = [...keysOf(phrase), `named ${entity}`, ...(/^(?:i|you)$/.test(sort) ? ['i', 'you'] : [])];
    const candidates = [...new Set([...this.recent.slice(-reach), ...keys.flatMap((key) => this.byKey.get(key) ?? [])])]
      .filter((other) => other.kind !== 'clause' || mayBeClause(phrase, other))
      .sort((a, b) => this.places.get(b)!.order - this.places.get(a)!.order);

    const nearer = new Map<string, number>();
    const rank = (group: string): number => Math.min(4, nearer.set(group, (nearer.get(group) ?? -1) + 1).get(group)!);
    const pairings = candidates.map((other) => ({ other, features: this.featuresOf(phrase, other, tree, rank) }));
    const best = ['same', 'head', 'part', 'stem'].find((likeness) => nearer.has(likeness));
    const alone = [`new ${sort} ${best}`, `new ${kind} ${best} ${phrase.entity}`];
    return [{ other: phrase, features: Array.from({ length: FEATURES }, (_, at) => alone[at] ?? 'new') }, ...pairings];
  }

  private featuresOf(phrase: Phrase, other: Phrase, tree: Tree, rank: (group: string) => number): string[] {
    const { kind, sort } = phrase;
    const place = this.places.get(other)!;
    const kinds = `${kind} ${other.kind}`;
    const isPronoun = kind === 'pronoun';
    const distance = bucket(phrase.sentence - other.sentence);
    const likeness = likenessOf(phrase, other);
    const number = `${phrase.number} ${other.number} ${other.isCoordinated}`;
    const agrees = phrase.number === other.number && !differ(phrase.gender, other.gender);
    const entities = isPronoun || other.kind === 'pronoun' ? 'any' : phrase.entity === other.entity;
    const voices = `${phrase.turn !== undefined} ${other.turn !== undefined} ${phrase.turn === other.turn}`;
    const isSubject = hasRelation(other.word, 'nsubj');
    return [
      `${sort} ${distance}`,
      `${kind} ${bucket(this.order - place.order)}`,
      `${sort} ${other.sort}`,
      `${isPronoun ? sort : phrase.entity} ${other.entity || other.sort}`,
      `${kinds} ${likeness}`,
      `${isPronoun} ${likeness} ${rank(likeness)}`,
      `${likeness} ${distance}`,
      `${kind} ${likeness} ${overlap(phrase.modifiers, other.modifiers)}`,
      `${likeness} ${overlap(phrase.core, other.core)} ${phrase.entity === 'person'}`,
      `${isPronoun} ${number}`,
      `${isPronoun} ${phrase.gender} ${other.gender}`,
      `${kinds} ${entities}`,
      `${isPronoun} ${agrees && rank(`${other.entity === 'person' || other.gender !== ''}`)}`,
      `${isPronoun} ${isSubject && agrees && rank('subject')} ${hasRelation(phrase.word, 'nsubj')}`,
      `${isPronoun} ${phrase.word.relation} ${other.word.relation}`,
      `${isPronoun ? sort : ''} ${voices}`,
      `${isPronoun} ${Math.round(10 * cosine(phrase.vector, other.vector))}`,
      `${isPronoun} ${other.kind} ${bucket(place.uses)}`,
      `${isPronoun} ${distance ? phrase.governor === other.governor : syntaxBetween(phrase, other, tree)}`,
      /^(?:i|we|you)$/.test(sort) ? `${sort} ${other.sort} ${Math.min(2, this.questions - place.questions)}` : '',
      `${likeness} ${!phrase.possessor} ${!other.possessor} ${phrase.possessor === other.possessor}`,
    ];
  }
}

const FEATURES = 21;

function keysOf({ kind, sort, lemma, core }: Phrase): string[] {
  if (kind === 'pronoun') return [sort];
  const name = kind === 'name' ? [...core, ...(core.length > 1 ? [initialsOf(core)] : [])] : [];
  return [...new Set([lemma, `${lemma.slice(0, STEM_LENGTH)}-`, core.join(' '), ...name])];
}

function mayBeClause(phrase: Phrase, clause: Phrase): boolean {
  if (likenessOf(phrase, clause) !== 'none') return true;
  const isNear = phrase.sentence - clause.sentence < 2 && !hasRelation(clause.word, 'acl', 'xcomp');
  return isNear && /^(?:it|this|that|definite)$/.test(phrase.sort);
}

function likenessOf(a: Phrase, b: Phrase): string {
  if (a.kind === 'pronoun' || b.kind === 'pronoun') return a.sort === b.sort ? 'same' : 'none';
  if (a.core.join() === b.core.join()) return 'same';
  if (a.lemma === b.lemma) return 'head';
  const isNamed = a.kind === 'name' || b.kind === 'name';
  if (isNamed && (a.core.includes(b.core.at(-1)!) || b.core.includes(a.core.at(-1)!))) return 'part';
  if (isNamed && (initialsOf(a.core) === b.lemma || initialsOf(b.core) === a.lemma)) return 'initials';
  const length = Math.min(STEM_LENGTH, a.lemma.length, b.lemma.length);
  if (length > 3 && a.lemma.slice(0, length) === b.lemma.slice(0, length)) return 'stem';
  return a.core.some((word) => b.core.includes(word)) || b.modifiers.includes(a.lemma) ? 'word' : 'none';
}

function initialsOf(words: readonly string[]): string {
  return words.map((word) => word[0]).join('');
}

function overlap(a: readonly string[], b: readonly string[]): string {
  const shared = a.filter((word) => b.includes(word)).length;
  return [shared, a.length - shared, b.length - shared].map((count) => Math.min(count, 1)).join('');
}

function differ(a: string, b: string): boolean {
  return a !== '' && b !== '' && a.split(' ').at(-1) !== b.split(' ').at(-1);
}

function syntaxBetween({ word }: Phrase, { word: other }: Phrase, tree: Tree): string {
  if (word.head === other.index) return `under ${word.relation}`;
  if (other.head === word.index) return `over ${other.relation}`;
  const isSubject = hasRelation(other, 'nsubj');
  if (word.head === other.head) return `beside ${isSubject} ${isReflexive(word)}`;
  if (tree.isWithin(word, other)) return 'within';
  const head = tree.head(other);
  return `${head && tree.isWithin(word, head)} ${isSubject} ${word.features.Poss}`;
}

function cosine(a: Float32Array, b: Float32Array): number {
  let [product, ofA, ofB] = [0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    product += a[at]! * b[at]!;
    ofA += a[at]! * a[at]!;
    ofB += b[at]! * b[at]!;
  }
  return product / Math.sqrt(ofA * ofB);
}
