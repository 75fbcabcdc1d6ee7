import { numberIn } from '../../document/summary';
import { variablePrefix } from '../../rewrite/variables';
import { replace } from '../../text/edits';
import { review, safe, type Check } from '../check';
import { modelWith } from '../examples';

export const missingSentenceConcept: Check = {
  code: 'missing-sentence-concept',
  summary: 'The document graph does not begin like `(s1s0 / sentence`.',
  reason: "Its top has the sentence's number followed by s0, and the concept `sentence`.",
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  fix: 'Writes that beginning (safe for the variable).',
  example: modelWith('s1s0 / sentence', 's1s0 / sentense'),
  inSentence({ sentence }, report) {
    const { variable, concept } = sentence.syntax.document ?? {};
    if (!variable || !concept) return;
    if (concept.text !== 'sentence') {
      report(concept, 'The concept of a document graph is "sentence".', {
        fixes: () => [review('Change to sentence', replace(concept, 'sentence'))],
      });
      return;
    }
    const expected = `${variablePrefix(sentence)}s0`;
    const followsGraph = variable.text === `s${numberIn(sentence.top?.variable ?? '')}s0`;
    const isKnown = sentence.number !== undefined || (sentence.isWellFormed && sentence.top !== undefined);
    if (variable.text === expected || followsGraph || !isKnown) return;
    report(variable, `The variable of this document graph should be ${expected}.`, {
      fixes: () => [safe(`Change to ${expected}`, replace(variable, expected))],
    });
  },
};
