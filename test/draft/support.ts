import { Checker } from '../../server/src/checks/checker';
import { linksOf as reportLinks, REPORTS } from '../../server/src/cli/skeleton-reports';
import { Document } from '../../server/src/document/document';
import { Sentence } from '../../server/src/graph/sentence';
import { OnnxInference } from '../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../server/src/host/installation';
import { tokenize } from '../../server/src/language/tokenizer';
import { draftSentence } from '../../server/src/pipelines/draft-sentence';

export const inference = new OnnxInference({ folder: MODELS_FOLDER });

const contextOf = (options) => ({ inference, language: 'en', dialect: 'amr', ...options });

export function skeletonOf(text: string, options = {}) {
  const context = contextOf(options);
  const words = tokenize(text.normalize()).map((token) => token.text);
  return draftSentence({ sentence: new Sentence('# :: snt1\n', context.dialect), words }, context);
}

/** The block that `umr skeleton` prints. */
export function blockOf(text: string, options = {}) {
  return REPORTS.text.print({ text, number: 1 }, contextOf(options));
}

/** The graph on one line, without the `s1` of its variables. */
export async function graphOf(text: string, options = {}) {
  return (await skeletonOf(text, options)).graph.replace(/\s+/g, ' ').replace(/\bs1(?=[a-z])/g, '');
}

/** Each link as `construction: relation(matrix, subordinate)`. */
export async function linksOf(text: string, options = {}) {
  const links = await reportLinks({ text }, contextOf(options));
  return links.map((link) => `${link.construction}: ${link.relation}(${link.matrix.text}, ${link.subordinate.text})`);
}

export function errorsIn(text: string, dialect: 'amr' | 'umr') {
  const findings = new Checker(new Document(text, dialect)).all();
  return findings.filter(({ severity }) => severity === 'error').map(({ message }) => message);
}
