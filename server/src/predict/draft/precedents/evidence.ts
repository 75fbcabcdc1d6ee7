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
import { abbreviationsOf, lexicalGloss, meaningOf, stemOf } from '../../../project/stems';
import { wordnetNoun, wordnetVerb } from '../../split-roles/animacy/lexicon';
import { valencyOf, type Valency } from '../valency';
import { isPronoun, isVerbal, numberIn, personsOf, type PersonMark } from './glosses';
import { segmenterOf } from './segmenter';

/** What the rules take a word for, before any precedent is asked. */
export type WordClass =
  'verb' | 'noun' | 'modifier' | 'adverb' | 'pronoun' | 'number' | 'grammar' | 'punctuation' | 'unknown';

/** All that is known of one word. */
export interface WordEvidence {
  readonly position: number;
  readonly word: GlossedWord;
  /** Whether its morphemes are only what the project's other words suggest. */
  readonly isGuessed: boolean;
  readonly form: string;
  readonly stem: string;
  readonly meaning: string;
  /** The words of the gloss that it has as a whole, which show tense and person as their own language does. */
  readonly rendering: readonly string[];
  /** WordNet's class for its meaning, such as `motion` or `time`. */
  readonly field: string | undefined;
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

/** Other files can stand in for one that has no more than this share of the project. */
const SMALL_SHARE = 0.4;

/**
 * A precedent is never evidence for itself, so that it is learnt as a new sentence would be seen. In a project of many
 * texts, neither is its own text, which would leave next to no names to learn as new ones.
 */
export async function evidenceOf(
  sentence: Pick<Precedent, 'words' | 'translation'> & { readonly file?: string },
  precedents: Precedents,
  inference: Inference,
  analysed = (word: GlossedWord): GlossedWord => segmenterOf(precedents).analyse(word),
): Promise<Evidence> {
  const isGlossed = sentence.words.some((word) => stemOf(word)?.gloss ?? word.gloss);
  if (isGlossed && !translations.has(sentence))
    translations.set(sentence, await parse(sentence.translation, inference));
  const translation = translations.get(sentence);
  const isSmall = (precedents.fileCounts.get(sentence.file ?? '') ?? 0) <= SMALL_SHARE * precedents.all.size;
  const ownFile = isSmall ? sentence.file : undefined;
  const isOther = ({ precedent }: { precedent: Precedent }): boolean =>
    precedent !== sentence && precedent.file !== ownFile;
  const unused = new Set(translation?.words.filter(({ form }) => isContentWord(form)));
  const words = sentence.words.map((written, position): WordEvidence => {
    const word = analysed(written);
    const [stem, meaning, abbreviations] = [stemOf(word), meaningOf(word), abbreviationsOf(word)];
    const rendering = lexicalGloss(word.gloss?.replace(/n['’]t\b/g, ' not'))
      .split(' ')
      .filter(Boolean);
    const english = [...meaning.split(' '), ...rendering]
      .map((part) => [...unused].find((each) => each.lemma.toLowerCase() === part || lowerForm(each) === part))
      .find(Boolean);
    unused.delete(english!);
    const category = /^\p{L}*/u.exec(stem?.category ?? word.category ?? '')![0];
    const wordClass = classOf(word, category, english);
    const usesBy = (likeness: Likeness): WordUse[] => precedents.usesOfWord(word, likeness).filter(isOther);
    return {
      position,
      word,
      isGuessed: word !== written,
      form: bare(word.form),
      stem: bare(stem?.form ?? word.form),
      meaning,
      rendering,
      field: fieldOf(english?.lemma ?? meaning, wordClass),
      category,
      wordClass,
      valency: valencyOf(english?.lemma ?? meaning),
      abbreviations,
      persons: personsOf(word),
      english,
      denies: meaningOf(written) ? undefined : negatorsOf(precedents).get(bare(word.form)),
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
  return isSurelyNegator(word) || word.abbreviations.includes('NEG');
}

/** By what is written of it. */
export function isSurelyNegator(word: WordEvidence): boolean {
  const isByAffix = !word.isGuessed && word.abbreviations.includes('NEG');
  return isByAffix || isMereNegator(word) || NEGATORS.particles.some((each) => word.rendering.includes(each));
}

/** Whether the word does nothing but deny another. */
export function isMereNegator({ meaning, denies }: WordEvidence): boolean {
  return denies !== undefined || NEGATORS.particles.includes(meaning);
}

/** The uses of the words that are most like it. */
export function closestUses({ uses }: WordEvidence): readonly WordUse[] {
  return LIKENESSES.map((likeness) => uses[likeness]).find(({ length }) => length) ?? [];
}

function fieldOf(meaning: string, wordClass: WordClass): string | undefined {
  const parts = meaning.split(' ').filter(isContentWord);
  if (wordClass === 'verb') return parts.map(wordnetVerb).find(Boolean);
  return wordClass === 'noun' || wordClass === 'unknown' ? parts.map(wordnetNoun).findLast(Boolean) : undefined;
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
