import type { Sentence } from '../graph/sentence';
import { couldBeEnglish } from '../language/english';
import type { Inference } from '../language/inference';
import { parseWords, TextRefused } from '../language/parser';
import { tokenize } from '../language/tokenizer';
import { Tree } from '../language/tree';
import type { Word } from '../language/word';

const MARKUP = /(<\/?[a-z]+(?: [^<>]*)?\/?>)/;
const LOOSE_PUNCTUATION = /(?:^| )(?:[,;:!?"]|\.+)(?: |$)/;
const CLINGING_PUNCTUATION = /[\p{L}\p{N})][,;:!?](?: |$)|\p{Ll}{4}\.$/u;

/** A sentence's tree, and the parser's word for each of the sentence's own. */
export interface ParsedText {
  readonly tree: Tree;
  readonly heads: readonly (Word | undefined)[];
}

/** The words that alignments count. Running text is split, unless it already is or something counts on its spaces. */
export function wordsOf(sentence: Sentence): readonly string[] {
  const { words, source, syntax } = sentence;
  const isCounted = sentence.field('tok') ?? sentence.line('Words') ?? syntax.alignments[0];
  if (isCounted || /~(?:e\.)?\d/.test(source.slice(syntax.header.end))) return words;
  const text = sentence.text ?? '';
  if (LOOSE_PUNCTUATION.test(text) && !CLINGING_PUNCTUATION.test(text)) return text.split(/\s+/).filter(Boolean);
  return text.split(MARKUP).flatMap((piece, at) => (at % 2 ? piece.split(/\s+/) : formsOf(piece)));
}

/** Nothing for a sentence that is too long to parse. */
export async function parseText(words: readonly string[], inference: Inference): Promise<ParsedText | undefined> {
  const pieces = words.map(formsToParse);
  try {
    const tree = new Tree((await parseWords(inference, pieces.flat())).words);
    let end = 0;
    const heads = pieces.map(({ length }) => {
      const own = tree.words.slice(end, (end += length));
      return own.find((word) => word.upos !== 'PUNCT' && !own.includes(tree.words[word.head]!));
    });
    return { tree, heads };
  } catch (error) {
    if (error instanceof TextRefused) return undefined;
    throw error;
  }
}

export async function isEnglish(words: readonly string[], inference: Inference | undefined): Promise<boolean> {
  return !words.length || couldBeEnglish(words, (await inference?.pieces(words)) ?? []);
}

/** One of a file's words can be two for the parser, as "he's" is, or none, as markup is. */
function formsToParse(word: string): string[] {
  return /^<.+>$/.test(word) ? [] : formsOf(word.replace(/^@(.+)@$/, '$1'));
}

function formsOf(text: string): string[] {
  return tokenize(text).map((token) => token.text);
}
