import type { Sentence } from '../graph/sentence';
import { tokenize } from '../language/tokenizer';

const MARKUP = /(<\/?[a-z]+(?: [^<>]*)?\/?>)/;
const LOOSE_PUNCTUATION = /(?:^| )(?:[,;:!?"]|\.+)(?: |$)/;
const CLINGING_PUNCTUATION = /[\p{L}\p{N})][,;:!?](?: |$)|\p{Ll}{4}\.$/u;

/** The words that alignments count. Running text is split, unless it already is or something counts on its spaces. */
export function wordsOf(sentence: Sentence): readonly string[] {
  const { words, source, syntax } = sentence;
  const isCounted =
    sentence.tokenLine ?? syntax.alignments[0] ?? sentence.field('alignments') ?? sentence.field('node');
  if (isCounted || /~(?:e\.)?\d/.test(source.slice(syntax.header.end))) return words;
  const text = sentence.text ?? '';
  if (LOOSE_PUNCTUATION.test(text) && !CLINGING_PUNCTUATION.test(text)) return text.split(/\s+/).filter(Boolean);
  return text
    .split(MARKUP)
    .flatMap((piece, at) => (at % 2 ? piece.split(/\s+/) : tokenize(piece).map(({ text }) => text)));
}
