import { batchesOf } from './batches';
import { parseDependencies } from './dependencies';
import { encoderInputs, MAX_PIECES } from './encoder';
import type { Inference } from './inference';
import { addSemantics } from './semantics';
import { sentenceStarts } from './sentences';
import { ROOT, type Parse, type Word } from './word';

export type { Parse } from './word';

export const MAX_SENTENCE_WORDS = 250;

/** The text cannot be analysed, for a reason that the message gives in a user's words. */
export class TextRefused extends Error {
  override readonly name = 'TextRefused';

  constructor(
    readonly reason: 'empty' | 'too-long' | 'not-english',
    message: string,
  ) {
    super(message);
  }
}

/** For callers that can do without the text. */
export async function unlessRefused<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof TextRefused) return undefined;
    throw error;
  }
}

/** Tags, lemmatises and parses the words of one or more sentences, and reads their meaning. Each has one root. */
export async function parseWords(inference: Inference, forms: readonly string[]): Promise<Parse> {
  const sentences: Parse[] = [];
  const starts = forms.length > 0 ? sentenceStarts(forms) : [];
  for (const [at, start] of starts.entries()) {
    const sentence = await parseSentence(inference, forms.slice(start, starts[at + 1]));
    sentences.push(start ? { ...sentence, words: sentence.words.map((word) => shifted(word, start)) } : sentence);
  }
  if (sentences.length === 1) return sentences[0]!;
  return {
    words: sentences.flatMap(({ words }) => words),
    vectors: sentences.flatMap(({ vectors }) => vectors),
    meanings: sentences.flatMap(({ meanings }) => meanings),
    spellings: sentences.flatMap(({ spellings }) => spellings),
  };
}

/** CoNLL-U has one root for each line of text, so later sentences hang from the first, as they do in the treebanks. */
export function asOneTree(words: readonly Word[]): Word[] {
  const top = words.findIndex((word) => word.head === ROOT);
  return words.map((word) =>
    word.head === ROOT && word.index > top ? { ...word, head: top, relation: 'parataxis' } : word,
  );
}

async function parseSentence(inference: Inference, written: readonly string[]): Promise<Parse> {
  if (written.length > MAX_SENTENCE_WORDS) throw tooLong(`${written.length} words; the limit is ${MAX_SENTENCE_WORDS}`);
  const forms = written.map((form) => form.normalize());
  const pieces = await batchesOf(inference).pieces(forms);
  const size = pieces.reduce((sum, { length }) => sum + length, 0);
  if (size > MAX_PIECES) throw tooLong(`${size} word pieces; the limit is ${MAX_PIECES}`);

  const inputs = encoderInputs(forms, pieces);
  return addSemantics(inference, await parseDependencies(inference, written, inputs), inputs);
}

/** The word as it is numbered when `offset` words come before its sentence. */
function shifted(word: Word, offset: number): Word {
  const { index, head, predicate, antecedents } = word;
  return {
    ...word,
    index: offset + index,
    head: head === ROOT ? ROOT : offset + head,
    predicate: predicate && {
      ...predicate,
      arguments: predicate.arguments.map((each) => ({ ...each, word: offset + each.word })),
    },
    antecedents: antecedents?.map((each) => ({ ...each, value: offset + each.value })),
  };
}

function tooLong(size: string): TextRefused {
  return new TextRefused('too-long', `This sentence is too long to parse: it has ${size}. Split it, or select a part.`);
}
