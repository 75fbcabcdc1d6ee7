import { LRUCache } from 'lru-cache';
import { memoised } from '../text/memo';
import type { Inference } from './inference';
import { parseWords, type Parse } from './parser';
import { tokenize } from './tokenizer';
import { Tree } from './tree';
import type { Word } from './word';

/** All that the encoder has to say of one English sentence. Every predictor reads this, and none parses again. */
export interface Analysis extends Parse {
  readonly tree: Tree;
  /** For each word of the tree, the position of the sentence's word that it is, or is a part of. */
  readonly positions: readonly number[];
  /** For each of the sentence's words, the word of the tree that heads it. Punctuation and markup have none. */
  readonly heads: readonly (Word | undefined)[];
}

const RECENT_PARSES = 64;

/** A sentence is asked about several times, so none may be forgotten while its group or the next two are under way. */
const parsesBy = memoised(
  ({ groupSize }: Inference) => new LRUCache<string, Promise<Parse>>({ max: RECENT_PARSES + 3 * groupSize }),
);

/**
 * Analyses a sentence's words, as its alignments count them. One of them can be two words of the tree, as "he's" is,
 * unless `keepsWords` is set.
 * @throws TextRefused where the sentence is too long.
 */
export async function analyse(words: readonly string[], inference: Inference, keepsWords = false): Promise<Analysis> {
  const forms = keepsWords ? words.map((word) => [word]) : words.map(formsOf);
  const parse = await parseOnce(forms.flat(), inference);
  const tree = new Tree(parse.words);
  let end = 0;
  const heads = forms.map(({ length }) => {
    const own = tree.words.slice(end, (end += length));
    return own.find((word) => word.upos !== 'PUNCT' && !own.includes(tree.words[word.head]!));
  });
  return { ...parse, tree, heads, positions: forms.flatMap((own, position) => own.map(() => position)) };
}

function parseOnce(forms: readonly string[], inference: Inference): Promise<Parse> {
  const parses = parsesBy(inference);
  const key = forms.join('\n');
  let parse = parses.peek(key);
  if (!parse) {
    parses.set(key, (parse = parseWords(inference, forms)));
    parse.catch(() => parses.delete(key));
  }
  return parse;
}

/** AMR releases have markup such as `<i>`, and write a hyphen as `@-@`. */
function formsOf(word: string): string[] {
  if (/^<.+>$/.test(word)) return [];
  // Out of its sentence, the full stop of "Inc." or "U.S." would be taken for the sentence's own.
  const tokens = tokenize(`${word.replace(/^@(.+)@$/, '$1')} And`).slice(0, -1);
  return tokens.map(({ text }) => text);
}
