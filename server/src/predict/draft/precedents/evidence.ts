import type { GlossedWord } from '../../../graph/interlinear';
import { analyse } from '../../../language/analysis';
import { NEGATORS } from '../../../language/english/modality';
import { isContentWord } from '../../../language/english/words';
import type { Inference } from '../../../language/inference';
import { TextRefused } from '../../../language/parser';
import { tokenize } from '../../../language/tokenizer';
import { lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { negatorsOf } from '../../../project/negators';
import type { Precedent } from '../../../project/precedent';
import { LIKENESSES, type Likeness, type Precedents, type WordUse } from '../../../project/precedents';
import { bare } from '../../../project/spelling';
import { abbreviationsOf, meaningOf, stemOf } from '../../../project/stems';
import { segmenterOf } from './segmenter';
import { valencyOf, type Valency } from '../valency';
import { isPronoun, isVerbal, numberIn, personsOf, type PersonMark } from './glosses';

/** What the rules take a word for, before any precedent is asked. */
export type WordClass =
  'verb' | 'noun' | 'modifier' | 'adverb' | 'pronoun' | 'number' | 'grammar' | 'punctuation' | 'unknown';

/** All that is known of one word. */
export interface WordEvidence {
  readonly position: number;
  readonly word: GlossedWord;
  readonly form: string;
  readonly stem: string;
  readonly meaning: string;
  readonly category: string;
  readonly wordClass: WordClass;
  readonly valency: Valency;
  readonly abbreviations: readonly string[];
  readonly persons: readonly PersonMark[];
  /** The word of the English translation that its gloss names. */
  readonly english: Word | undefined;
  /** For a negator that only precedents tell of, the side on which it denies: -1 or 1. */
  readonly denies: number | undefined;
  /** How other sentences have annotated words that are like it. */
  readonly uses: Readonly<Record<Likeness, readonly WordUse[]>>;
}

export interface Evidence {
  readonly words: readonly WordEvidence[];
  readonly translation: Tree | undefined;
  readonly isGlossed: boolean;
}

const CLASSES: readonly (readonly [WordClass, category: RegExp, tags: readonly string[]])[] = [
  ['grammar', /^(?:conj|[cs]conj|post|prep|adp|interj|intj|aux|art)/i, []],
  ['verb', /^v/i, ['VERB']],
  ['number', /^num/i, []],
  ['noun', /^(?:n|propn)/i, ['NOUN', 'PROPN']],
  ['modifier', /^(?:adj|dem|det|quant)/i, ['ADJ', 'DET']],
  ['adverb', /^(?:adv|pa?rt|ptc)/i, ['ADV']],
];

const translations = new WeakMap<object, Tree | undefined>();

/** A precedent is never evidence for itself, so that it is learnt as a new sentence would be seen. */
export async function evidenceOf(
  sentence: Pick<Precedent, 'words' | 'translation'>,
  precedents: Precedents,
  inference: Inference,
): Promise<Evidence> {
  const isGlossed = sentence.words.some((word) => stemOf(word)?.gloss ?? word.gloss);
  if (isGlossed && !translations.has(sentence))
    translations.set(sentence, await parse(sentence.translation, inference));
  const translation = translations.get(sentence);
  const unused = new Set(translation?.words.filter(({ form }) => isContentWord(form)));
  const words = sentence.words.map((written, position): WordEvidence => {
    const word = segmenterOf(precedents).analyse(written);
    const [stem, meaning, abbreviations] = [stemOf(word), meaningOf(word), abbreviationsOf(word)];
    const english = meaning
      .split(' ')
      .map((part) => [...unused].find((each) => each.lemma.toLowerCase() === part || lowerForm(each) === part))
      .find(Boolean);
    unused.delete(english!);
    const category = /^\p{L}*/u.exec(stem?.category ?? word.category ?? '')![0];
    const usesBy = (likeness: Likeness): WordUse[] =>
      precedents.usesOfWord(word, likeness).filter(({ precedent }) => precedent !== sentence);
    return {
      position,
      word,
      form: bare(word.form),
      stem: bare(stem?.form ?? word.form),
      meaning,
      category,
      wordClass: classOf(word, category, english),
      valency: valencyOf(english?.lemma ?? meaning),
      abbreviations,
      persons: personsOf(word),
      english,
      denies: meaning ? undefined : negatorsOf(precedents).get(bare(word.form)),
      uses: { form: usesBy('form'), stem: usesBy('stem'), gloss: usesBy('gloss') },
    };
  });
  // A sentence needs a verb, and a word that agrees with someone is the likeliest.
  const verb = words.some(({ wordClass }) => wordClass === 'verb')
    ? undefined
    : words.find(
        ({ wordClass, persons, abbreviations }) =>
          wordClass === 'unknown' && persons.length && !abbreviations.some((mark) => mark.startsWith('POS')),
      );
  return {
    words: words.map((word) => (word === verb ? { ...word, wordClass: 'verb' } : word)),
    translation,
    isGlossed,
  };
}

export function isNegator(word: WordEvidence): boolean {
  return isMereNegator(word) || word.abbreviations.includes('NEG');
}

/** Whether the word does nothing but deny another. */
export function isMereNegator({ meaning, denies }: WordEvidence): boolean {
  return denies !== undefined || NEGATORS.particles.includes(meaning);
}

/** The uses of the words that are most like it. */
export function closestUses({ uses }: WordEvidence): readonly WordUse[] {
  return LIKENESSES.map((likeness) => uses[likeness]).find(({ length }) => length) ?? [];
}

function classOf(word: GlossedWord, category: string, english: Word | undefined): WordClass {
  if (!/[\p{L}\p{N}]/u.test(word.form)) return 'punctuation';
  if (numberIn(word)) return 'number';
  const [gloss, meaning] = [stemOf(word)?.gloss ?? word.gloss, meaningOf(word)];
  const [byCategory] = CLASSES.find(([, pattern]) => pattern.test(category)) ?? [];
  // A negative verb is no event of its own, but denies another.
  if (!meaning && /\bNEG\b/i.test(gloss ?? '')) return 'grammar';
  if (byCategory === 'verb') return byCategory;
  if (isPronoun(word)) return 'pronoun';
  if (gloss && !meaning && personsOf(word).length) return 'pronoun';
  if (byCategory) return byCategory === 'adverb' && gloss && !meaning ? 'grammar' : byCategory;
  if (gloss && (!meaning || !meaning.split(' ').some(isContentWord))) return 'grammar';
  const [byTranslation] = CLASSES.find(([, , tags]) => tags.includes(english?.upos ?? '')) ?? [];
  if (byTranslation) return byTranslation;
  return meaning.startsWith('to ') || isVerbal(abbreviationsOf(word)) ? 'verb' : 'unknown';
}

async function parse(text: string | undefined, inference: Inference): Promise<Tree | undefined> {
  try {
    return text
      ? (
          await analyse(
            tokenize(text).map((token) => token.text),
            inference,
            true,
          )
        ).tree
      : undefined;
  } catch (error) {
    if (error instanceof TextRefused) return undefined;
    throw error;
  }
}
