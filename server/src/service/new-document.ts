import { printEmptySentence, type NewSentence } from '../format/new-block';
import { readConllu } from '../nlp/conllu';
import { sentenceStarts } from '../nlp/sentences';
import { splitAtSpaces, tokenize } from '../nlp/tokenizer';
import { Refusal } from './refusal';

export interface TextOptions {
  /** Each line is one sentence, with spaces between its words, and is kept exactly so. */
  readonly tokenized?: boolean | undefined;
}

const CONLLU_WORD = /^\d+(?:\t[^\t\n]*){9}$/m;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const ENGLISH_WORD = /(?<![\p{L}'’])(?:the|and|of|to|is|was|that|you|it|she|they|with|have|not)(?![\p{L}])|n['’]t\b/giu;
const FINAL_MARK = /[\p{Sentence_Terminal}…:]["”’»)]*$/u;
/** An apostrophe or a hyphen is a letter in many languages, so only these are split off the ends of a word. */
const PIECE =
  /[“„«‹"([{¿¡]|\.{2,}|[”»›")\]},;!?…—\p{Sentence_Terminal}]|:$|[^“„«‹"([{¿¡—]*[^“„«‹"([{¿¡”»›)\]},;:!?…—\p{Sentence_Terminal}]|./gu;

/** A UMR document with an empty sentence for each one in a plain text or a CoNLL-U file. */
export function newDocument(source: string, options: TextOptions = {}): string {
  const text = source
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
  if (/^(?:# (?:sentence level graph:|::snt )|\(\w+ \/ )/m.test(text)) {
    throw new Refusal('This text already has graphs. To make UMR of AMR, convert it instead.');
  }
  const sentences = CONLLU_WORD.test(text) ? fromConllu(text) : fromText(text, options);
  if (!sentences.length) throw new Refusal('There is no sentence in this text.');
  return sentences.map((sentence, at) => printEmptySentence(at + 1, sentence)).join('');
}

function fromConllu(text: string): NewSentence[] {
  const item = (value: string): string => value.replace(/\s+/g, '_');
  return readConllu(text).map(({ metadata, words }) => ({
    id: metadata.sent_id,
    text: metadata.text,
    words: words.map(({ form }) => item(form)),
    lines: [
      ...(words.some(({ upos }) => upos !== '_') ? [`Part of Speech: ${words.map(({ upos }) => upos).join(' ')}`] : []),
      ...(metadata.text_en ? [`Sentence Gloss (en): ${metadata.text_en}`] : []),
    ],
  }));
}

function fromText(text: string, { tokenized }: TextOptions): NewSentence[] {
  if (tokenized) return linesOf(text).map((line) => ({ words: splitAtSpaces(line).map((token) => token.text) }));
  const split = looksEnglish(text) ? englishSentences : otherSentences;
  return text
    .split(/\n\s*\n/)
    .flatMap(unwrap)
    .flatMap(split);
}

/** The words of a single sentence. */
export function wordsOfSentence(text: string): string[] {
  return fromText(text.normalize(), {}).flatMap(({ words }) => words);
}

/** A line is a unit of its own, unless it was only broken for width: it stops short, and the next carries on. */
function unwrap(paragraph: string): string[] {
  const units: string[] = [];
  const lines = linesOf(paragraph);
  const isProse = lines.some((line) => FINAL_MARK.test(line));
  lines.forEach((line, at) => {
    const previous = lines[at - 1];
    const carriesOn =
      isProse && previous && !FINAL_MARK.test(previous) && (/^\p{Ll}/u.test(line) || previous.length > 55);
    units.push(carriesOn ? `${units.pop()} ${line}` : line);
  });
  return units;
}

function englishSentences(text: string): NewSentence[] {
  const tokens = tokenize(text);
  const starts = tokens.length ? sentenceStarts(tokens.map((token) => token.text)) : [];
  return starts.map((start, at) => {
    const own = tokens.slice(start, starts[at + 1]);
    return { words: own.map((token) => token.text), text: text.slice(own[0]!.start, own.at(-1)!.end) };
  });
}

function otherSentences(text: string): NewSentence[] {
  const sentences = new Intl.Segmenter('und', { granularity: 'sentence' }).segment(text);
  const words = new Intl.Segmenter('und', { granularity: 'word' });
  const split = (chunk: string): string[] =>
    UNSPACED_SCRIPT.test(chunk) ? Array.from(words.segment(chunk), ({ segment }) => segment) : chunk.match(PIECE)!;
  return Array.from(sentences, ({ segment }) => ({
    text: segment.trim(),
    words: splitAtSpaces(segment).flatMap((chunk) => split(chunk.text)),
  })).filter((sentence) => sentence.words.length > 0);
}

function looksEnglish(text: string): boolean {
  return (text.match(ENGLISH_WORD)?.length ?? 0) * 15 >= splitAtSpaces(text).length;
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim().replace(/\s+/g, ' ') || []);
}
