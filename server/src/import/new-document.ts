import { printEmptySentence, type NewSentence } from '../format/new-block';
import { readConllu } from '../language/conllu';
import { linesOf, sentencesOf } from './plain-text';
import { Refusal } from '../text/refusal';

export interface TextOptions {
  /** Each line is one sentence, with spaces between its words, and is kept exactly so. */
  readonly tokenized?: boolean | undefined;
}

const CONLLU_WORD = /^\d+(?:\t[^\t\n]*){9}$/m;
const CONLLU_WITH_SPACES = /^1 +\S+ +\S+ +(?:[A-Z]+|_)(?: +\S+){2} +(?:\d+|_)(?: +\S+){3} *$/m;
const GRAPH = /^(?:# (?:sentence level graph:|::snt )|\(\w+ \/ \S+\s+:)/m;

/** A UMR document with an empty sentence for each one in a plain text or a CoNLL-U file. */
export function newDocument(source: string, options: TextOptions = {}): string {
  const sentences = read(
    source
      .replace(/^\ufeff/, '')
      .replace(/\r\n?/g, '\n')
      .normalize(),
    options,
  );
  if (!sentences.length) throw new Refusal('There is no sentence in this text.');
  return sentences.map((sentence, at) => printEmptySentence(at + 1, sentence)).join('');
}

function read(text: string, { tokenized }: TextOptions): NewSentence[] {
  if (GRAPH.test(text)) throw new Refusal('This text already has graphs. To make UMR of AMR, convert it instead.');
  if (CONLLU_WITH_SPACES.test(text))
    throw new Refusal('This looks like CoNLL-U, but its columns need tabs between them, not spaces.');
  if (CONLLU_WORD.test(text)) return fromConllu(text);
  return tokenized ? linesOf(text).map((line) => ({ words: line.split(' ') })) : sentencesOf(text);
}

function fromConllu(text: string): NewSentence[] {
  return readConllu(text).map(({ metadata, words }) => ({
    id: metadata.sent_id,
    text: metadata.text,
    words: words.map(({ form }) => form.replace(/\s+/g, '_')),
    lines: [
      ...(words.some(({ upos }) => upos !== '_') ? [`Part of Speech: ${words.map(({ upos }) => upos).join(' ')}`] : []),
      ...(metadata.text_en ? [`Sentence Gloss (en): ${metadata.text_en}`] : []),
    ],
  }));
}
