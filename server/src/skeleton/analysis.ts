import { couldBeEnglish } from '../language/english';
import type { Inference } from '../language/inference';
import type { Lexicon } from '../language/lemmatizer';
import { parseWords, TextRefused } from '../language/parser';
import { splitAtSpaces, tokenize, type Token } from '../language/tokenizer';
import { Tree } from '../language/tree';
import { CONSTRUCTIONS, type Construction, type Sense } from '../predict/clause-links/patterns/dictionary';
import { matchConstructions, type Match } from '../predict/clause-links/patterns/matcher';
import { weighSenses } from '../predict/clause-links/relations/classifier';

/** A long paragraph. */
export const MAX_TEXT_LENGTH = 5000;

export interface AnalysisOptions {
  /** Keep the space-separated tokens exactly as they are. */
  readonly tokenized?: boolean;
  /** A user's own, from `readUserPatterns`. They win over built-in ones of the same length. */
  readonly constructions?: readonly Construction[];
}

export interface ParsedText {
  readonly text: string;
  /** One for each word of the tree. */
  readonly tokens: readonly Token[];
  readonly tree: Tree;
}

export interface WeighedMatch extends Match {
  /** The likeliest first. */
  readonly readings: readonly { readonly sense: Sense; readonly probability: number }[];
}

/** All that the models have to say of a text. Any number of skeletons can be drafted from it. */
export interface Analysis extends ParsedText {
  readonly matches: readonly WeighedMatch[];
}

/** @throws TextRefused where the text is empty, too long or not English. */
export async function analyse(text: string, inference: Inference, options: AnalysisOptions = {}): Promise<Analysis> {
  const tokens = tokensOf(text, options);
  const forms = tokens.map((token) => token.text.normalize());
  const lexicon = (await inference.metadata('lemmas')) as Lexicon;
  if (!couldBeEnglish(forms, await inference.pieces(forms), lexicon)) {
    throw new TextRefused('not-english', 'This does not look like English. Skeletons are for English sentences only.');
  }
  const tree = new Tree((await parseWords(inference, forms)).words);
  const matches: WeighedMatch[] = [];
  for (const match of matchConstructions(tree, [...(options.constructions ?? []), ...CONSTRUCTIONS])) {
    matches.push({ ...match, readings: await weighSenses(tree, match, inference) });
  }
  return { text, tokens, tree, matches };
}

export function tokensOf(text: string, { tokenized }: AnalysisOptions): Token[] {
  if (text.length > MAX_TEXT_LENGTH) {
    const size = `it has ${text.length} characters; the limit is ${MAX_TEXT_LENGTH}`;
    throw new TextRefused('too-long', `This text is too long for one skeleton: ${size}. Take a sentence at a time.`);
  }
  const tokens = tokenized ? splitAtSpaces(text) : tokenize(text);
  if (!tokens.length) throw new TextRefused('empty', 'There is no sentence here to make a skeleton of.');
  return tokens;
}
