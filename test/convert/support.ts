import { Checker } from '../../server/src/checks/checker';
import { convertDocument } from '../../server/src/pipelines/convert';
import { Document } from '../../server/src/document/document';
import { OnnxInference } from '../../server/src/host/inference/onnx';

export const models = new OnnxInference({ folder: 'models' });

export async function convert(text: string, dialect: 'amr' | 'umr' = 'amr', inference = undefined) {
  return convertDocument(new Document(text, dialect), inference);
}

export function firstSentence(text: string) {
  return new Document(text, 'umr').blocks.map((block) => block.sentence).find((sentence) => sentence.isSentence);
}

export async function converted(words: string, graph: string, inference = undefined) {
  return firstSentence((await convert(`# ::snt ${words}\n${graph}\n`, 'amr', inference)).text);
}

/** The graph on one line, without the `s1` of its variables and without the attributes that `hidden` matches. */
export function graphOf({ source, top }, hidden = /^$/) {
  return source
    .slice(top.tree.start, top.tree.end)
    .replace(/\s+/g, ' ')
    .replace(/ :[\w-]+ [\w-]+/g, (attribute) => (hidden.test(attribute.trim()) ? '' : attribute))
    .replace(/\bs1(?=[a-z])/g, '');
}

export function errorsIn(text: string) {
  const findings = new Checker(new Document(text, 'umr'), { project: {} }).all();
  return findings.filter(({ severity }) => severity === 'error').map(({ code, message }) => `${code}: ${message}`);
}
