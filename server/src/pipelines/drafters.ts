import { unglossed } from '../graph/interlinear';
import { analyse } from '../language/analysis';
import { ENGLISH } from '../language/identify';
import type { Inference } from '../language/inference';
import { findLinks } from '../predict/clause-links/links';
import { followPrecedents, marksSingular } from '../predict/draft/conventions';
import type { Drafter } from '../predict/draft/drafter';
import { draftEnglish, type EnglishOptions } from '../predict/draft/english';
import { precedentDrafter } from '../predict/draft/precedents';
import { treeDrafter } from '../predict/draft/trees';
import type { LanguagePatterns } from '../predict/draft/trees/lexicon';
import type { ProjectIndex } from '../project';
import { Precedents } from '../project/precedents';

/** What all the drafts of one document share, with the user's pattern file. */
export interface DraftContext extends LanguagePatterns, EnglishOptions {
  readonly inference: Inference;
  /** The document's, as `languageOf` gives it. */
  readonly language: string;
  /** Take each word as one, even "can't". */
  readonly tokenized?: boolean | undefined;
  /** As in the project file. */
  readonly singular?: boolean | undefined;
  readonly project?: ProjectIndex | undefined;
}

const NO_PRECEDENTS = new Precedents();

/** The drafters that suit a document, in the order in which they are asked. */
export function draftersFor(context: DraftContext): Drafter[] {
  const { language, dialect, project, inference } = context;
  const precedents = (dialect === 'umr' && project?.precedentsIn(language)) || NO_PRECEDENTS;
  if (language === ENGLISH) return [englishDrafter(context, precedents)];
  return dialect === 'umr' ? [treeDrafter(precedents, context, language), precedentDrafter(precedents, inference)] : [];
}

function englishDrafter(
  { inference, constructions, tokenized, ...options }: DraftContext,
  precedents: Precedents,
): Drafter {
  return async ({ words }) => {
    const letters = words.join('').match(/\p{L}/gu) ?? [];
    // An English document may quote a sentence in another script.
    if (2 * letters.filter((letter) => /\p{Script=Latin}/u.test(letter)).length < letters.length) return undefined;
    const analysis = await analyse(words, inference, tokenized);
    if (!analysis.words.length) return undefined;
    const draft = await draftEnglish(analysis, await findLinks(analysis, inference, constructions), inference, options);
    if (options.bare) return draft;
    followPrecedents(draft.top, words.map(unglossed), precedents);
    return { ...draft, singular: options.singular ?? marksSingular(precedents) };
  };
}
