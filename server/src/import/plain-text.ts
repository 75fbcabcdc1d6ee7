import { francAll } from 'franc-min';
import { sentenceStarts } from '../language/sentences';
import { splitAtSpaces, tokenize } from '../language/tokenizer';

export interface PlainSentence {
  readonly text: string;
  readonly words: readonly string[];
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const ENGLISH_ONLY = /(?<![\p{L}'’])(?:the|and|that|you|she|they|with|from|this|Mrs?)(?!\p{L})|n['’]t\b/giu;
const FINAL_MARK = /[\p{Sentence_Terminal}…:]["”’» )]*$/u;
/** An initial, an ordinal, or a title that many languages share. Its full stop ends no sentence. */
const ABBREVIATION = /(?:^|\s)(?:\p{Lu}|\d{1,2}|Dr|Prof|Mrs?|Ms|St|Sra?|Mme|Ing|Nr)\.$/u;
/** An apostrophe or a hyphen is a letter in many languages, so only these are split off the ends of a word. */
const OPENERS = '“„«‹"(\\[{¿¡—';
const CLOSERS = '”»›)\\]}…\\p{Terminal_Punctuation}';
const PIECE = new RegExp(`\\.{2,}|[^${OPENERS}]*[^${OPENERS}${CLOSERS}]|.`, 'gu');
const WIDEST_WRAP = 100;

/** The sentences and words of running text in any language. */
export function sentencesOf(text: string): PlainSentence[] {
  const split = looksEnglish(text) ? englishSentences : otherSentences;
  return text
    .split(/\n\s*\n/)
    .flatMap(unwrap)
    .flatMap(split);
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim().replace(/\s+/g, ' ') || []);
}

/** A line stands alone, as a title does, unless it was only broken for width. */
function unwrap(paragraph: string): string[] {
  const lines = linesOf(paragraph);
  const widest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const isProse = lines.some((line) => FINAL_MARK.test(line));
  const units: string[] = [];
  lines.forEach((line, at) => {
    const previous = lines[at - 1] ?? '.';
    const isUnspaced = UNSPACED.test(previous);
    const wasFull = widest <= WIDEST_WRAP && previous.length >= Math.max(0.8 * widest, isUnspaced ? 15 : 40);
    const carriesOn = isProse && !FINAL_MARK.test(previous) && (wasFull || /^\p{Ll}/u.test(line));
    units.push(carriesOn ? `${units.pop()}${isUnspaced ? '' : ' '}${line}` : line);
  });
  return units;
}

function englishSentences(text: string): PlainSentence[] {
  const tokens = tokenize(text);
  // The number of a list item belongs to its sentence.
  const starts = sentenceStarts(tokens.map((token) => token.text)).filter(
    (start) => start !== 2 || !/^\d+\./.test(text),
  );
  return (tokens.length ? starts : []).map((start, at) => {
    const own = tokens.slice(start, starts[at + 1]);
    return { words: own.map((token) => token.text), text: text.slice(own[0]!.start, own.at(-1)!.end) };
  });
}

function otherSentences(text: string): PlainSentence[] {
  const sentences: string[] = [];
  for (const { segment } of new Intl.Segmenter('und', { granularity: 'sentence' }).segment(text)) {
    const previous = sentences.at(-1)?.trimEnd();
    const carriesOn = previous !== undefined && (ABBREVIATION.test(previous) || /^[»›]\s/.test(segment));
    sentences.push(carriesOn ? sentences.pop()! + segment : segment);
  }
  const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
  const split = (chunk: string, isLast: boolean): string[] => {
    if (UNSPACED.test(chunk)) return Array.from(segmenter.segment(chunk), ({ segment }) => segment);
    return !isLast && ABBREVIATION.test(chunk) ? [chunk] : chunk.match(PIECE)!;
  };
  return sentences.map((sentence) => ({
    text: sentence.trim(),
    words: splitAtSpaces(sentence).flatMap((chunk, at, all) => split(chunk.text, at === all.length - 1)),
  }));
}

/** Letter trigrams alone mistake short texts, and take any language that they do not know for one that they do. */
function looksEnglish(text: string): boolean {
  const share = (text.match(ENGLISH_ONLY)?.length ?? 0) / splitAtSpaces(text).length;
  return share >= 1 / 12 || (share > 0 && francAll(text)[0]?.[0] === 'eng');
}
