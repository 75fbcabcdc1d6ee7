import type { Dialect } from '../graph/sentence';
import { analyse } from '../language/analysis';
import { ENGLISH } from '../language/identify';
import type { Inference } from '../language/inference';
import { findLinks } from '../predict/clause-links/links';
import type { Construction } from '../predict/clause-links/patterns/dictionary';
import type { Drafter } from '../predict/draft/drafter';
import { draftEnglish } from '../predict/draft/english';

/** What all the drafts of one document share. */
export interface DraftContext {
  readonly inference: Inference;
  /** The document's, as `languageOf` gives it. */
  readonly language: string;
  readonly dialect: Dialect;
  /** The paper's form: only the links between clauses. */
  readonly bare?: boolean | undefined;
  /** Take each word as one, even "can't". */
  readonly tokenized?: boolean | undefined;
  /** From the user's pattern file. */
  readonly constructions?: readonly Construction[] | undefined;
}

/** The drafters that suit a document, in the order in which they are asked. */
export function draftersFor(context: DraftContext): Drafter[] {
  return context.language === ENGLISH ? [englishDrafter(context)] : [];
}

function englishDrafter({ inference, constructions, tokenized, ...options }: DraftContext): Drafter {
  return async ({ words }) => {
    const letters = words.join('').match(/\p{L}/gu) ?? [];
    // An English document may quote a sentence in another script.
    if (2 * letters.filter((letter) => /\p{Script=Latin}/u.test(letter)).length < letters.length) return undefined;
    const analysis = await analyse(words, inference, tokenized);
    if (!analysis.words.length) return undefined;
    return draftEnglish(analysis, await findLinks(analysis, inference, constructions), inference, options);
  };
}
