import type { Family } from '../check';
import { duplicateIlg } from './duplicate-ilg';
import { emptyToken } from './empty-token';
import { invalidIlg } from './invalid-ilg';
import { missingMorphemes } from './missing-morphemes';
import { missingSentId } from './missing-sent-id';
import { missingWords } from './missing-words';
import { morphemeGlossMismatch } from './morpheme-gloss-mismatch';
import { morphemeWordMismatch } from './morpheme-word-mismatch';
import { multipleSentId } from './multiple-sent-id';
import { nonUniqueSentId } from './non-unique-sent-id';
import { obsoleteIlg } from './obsolete-ilg';
import { sentenceWordMismatch } from './sentence-word-mismatch';
import { spuriousIndex } from './spurious-index';
import { tokensInSentIdComment } from './tokens-in-sent-id-comment';
import { tokensVsIlg } from './tokens-vs-ilg';
import { wordGlossMismatch } from './word-gloss-mismatch';

export const header: Family = {
  title: 'Sentence numbers, words and glosses',
  checks: [
    duplicateIlg,
    emptyToken,
    invalidIlg,
    missingMorphemes,
    missingSentId,
    missingWords,
    morphemeGlossMismatch,
    morphemeWordMismatch,
    multipleSentId,
    nonUniqueSentId,
    obsoleteIlg,
    sentenceWordMismatch,
    spuriousIndex,
    tokensInSentIdComment,
    tokensVsIlg,
    wordGlossMismatch,
  ],
};
