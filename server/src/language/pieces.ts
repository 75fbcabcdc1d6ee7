import { Tokenizer } from '@huggingface/tokenizers';

export const START_PIECE = 101;
export const END_PIECE = 102;
const UNKNOWN_PIECE = 100;

/** An address or a gene name can run to dozens of pieces; its start and its ending say all that a model needs. */
const LEADING_PIECES = 6;
const TRAILING_PIECES = 2;

/** Splits one word into ids of the uncased BERT vocabulary. Every word gets at least one. */
export type PieceSplitter = (word: string) => number[];

export function createPieceSplitter(tokenizerJson: object): PieceSplitter {
  // Without added tokens, a word such as "[SEP]" in a user's sentence stays text.
  const tokenizer = new Tokenizer({ ...tokenizerJson, added_tokens: [] }, {});
  return (word) => {
    const ids: number[] = tokenizer.encode(straightenQuotes(word), { add_special_tokens: false }).ids;
    if (ids.length === 0) return [UNKNOWN_PIECE];
    if (ids.length <= LEADING_PIECES + TRAILING_PIECES) return ids;
    return [...ids.slice(0, LEADING_PIECES), ...ids.slice(-TRAILING_PIECES)];
  };
}

export function straightenQuotes(text: string): string {
  return text.replace(/[‘’ʼ]/g, "'").replace(/[“”„]|``|''/g, '"');
}
