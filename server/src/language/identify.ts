export const ENGLISH = 'en';
export const UNDETERMINED = 'und';

/** A text, or the blocks of a document. */
export type Writing = string | readonly { readonly sentence: { readonly text: string | undefined } }[];

/** The detector reads only the start of what it is given, so it gets samples from all over the text. */
const SAMPLES = 9;
const SAMPLE_LENGTH = 300;
const SENTENCES_PER_SAMPLE = 8;
/** A few words say little of their language. They count as English unless another language is well ahead. */
const FEW_WORDS = 8;
const CLEAR_LEAD = 0.1;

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
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? ENGLISH;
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
  // Its tables take a while to load, and most commands never need them.
  const { eld } = await import('eld/medium');
  const result = eld.detect(text);
  const scores = result.getScores();
  const lead = (scores[result.language] ?? 0) - (scores[ENGLISH] ?? 0);
  const isShortAndPlain = text.trim().split(/\s+/).length <= FEW_WORDS && !/[^\P{L}a-zA-Z]/u.test(text);
  if (isShortAndPlain && lead < CLEAR_LEAD) return ENGLISH;
  return result.isReliable() ? result.language : UNDETERMINED;
}
