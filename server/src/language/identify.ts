export const ENGLISH = 'en';
export const UNDETERMINED = 'und';

/** A text, or the blocks of a document. */
export type Writing = string | readonly { readonly sentence: Sentence }[];

interface Sentence {
  readonly text: string | undefined;
  readonly source?: string;
}

/** The detector reads only the start of what it is given, so it gets samples from all over the text. */
const SAMPLES = 9;
const SAMPLE_LENGTH = 300;
const SENTENCES_PER_SAMPLE = 8;
/** The letters of so few words say little, so the dictionary is asked first. */
const FEW_WORDS = 8;
/** Other languages do not have these, so with one of them a few rare words are no sign of another. */
const TELLTALE = /^(?:the|and|with|this|that|they|their|you|were|which|from)$/i;
/** Mere names count as English, unless another language is this far ahead. */
const CLEAR_LEAD = 0.1;
/** What has been put into English is in another language. */
const ENGLISH_GLOSS = /^(?:\w+ Gloss|Translation|Morphemes) ?\((?:en|English)\):/m;

/**
 * The shortest ISO 639 code of a document's language: the project's if it names one, else the one that most of the
 * text is in, else `UNDETERMINED`. A document without words, such as bare AMR, is English.
 */
export async function languageOf(writing: Writing, projectLanguage?: string): Promise<string> {
  if (projectLanguage) return new Intl.Locale(projectLanguage).language;
  const votes = new Map<string, number>();
  for (const sample of samplesOf(writing).filter((text) => /\p{L}/u.test(text))) {
    const language = await detect(sample.normalize());
    votes.set(language, (votes.get(language) ?? 0) + sample.length);
  }
  const language = [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? ENGLISH;
  const isGlossed = typeof writing !== 'string' && writing.slice(0, SENTENCES_PER_SAMPLE).some(isPutIntoEnglish);
  return language === ENGLISH && isGlossed ? UNDETERMINED : language;
}

/** Some English files have a translation too, which only repeats the sentence. */
function isPutIntoEnglish({ sentence: { source = '', text = '' } }: { readonly sentence: Sentence }): boolean {
  const letters = (line: string): string => line.toLowerCase().replace(/\P{L}+/gu, '');
  const glosses = source.split('\n').filter((line) => ENGLISH_GLOSS.test(line));
  return glosses.length > 0 && !glosses.some((line) => letters(line).endsWith(letters(text)));
}

function samplesOf(writing: Writing): string[] {
  const size = typeof writing === 'string' ? SAMPLE_LENGTH : SENTENCES_PER_SAMPLE;
  const count = Math.min(SAMPLES, Math.ceil(writing.length / size));
  return Array.from({ length: count }, (_, at) => {
    const start = Math.floor((at * writing.length) / count);
    const part = writing.slice(start, start + size);
    return typeof part === 'string' ? part : part.map(({ sentence }) => sentence.text ?? '').join(' ');
  });
}

async function detect(text: string): Promise<string> {
  const words = text.match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];
  const hasTelltale = words.some((word) => TELLTALE.test(word));
  if (words.length <= (hasTelltale ? 2 : 1) * FEW_WORDS) {
    const { areEnglishWords } = await import('./english/spelling');
    if (areEnglishWords(words, hasTelltale)) return ENGLISH;
  }
  // Its tables take a while to load, and most commands never need them.
  const { eld } = await import('eld/extrasmall');
  const result = eld.detect(text);
  const scores = result.getScores();
  const isClose = (scores[result.language] ?? 0) - (scores[ENGLISH] ?? 0) < CLEAR_LEAD;
  const isNames = words.every((word) => /^[A-Z][a-zA-Z]*$/.test(word));
  if (words.length <= FEW_WORDS && (isNames ? isClose : result.language === ENGLISH)) return ENGLISH;
  return result.isReliable() ? result.language : UNDETERMINED;
}
