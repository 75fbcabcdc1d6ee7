import assert from 'node:assert/strict';
import { Checker } from '../../server/src/checks/checker';
import { Document } from '../../server/src/document/document';
import { OnnxInference } from '../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../server/src/host/installation';
import { suggestSkeleton, TextRefused, type SkeletonOptions } from '../../server/src/skeleton';

export const inference = new OnnxInference({ folder: MODELS_FOLDER });

export async function skeletonOf(text: string, options: Partial<SkeletonOptions> = {}) {
  const skeleton = await suggestSkeleton(text, inference, { dialect: 'amr', ...options });
  assert.ok(!(skeleton instanceof TextRefused), `refused: ${text}`);
  return skeleton;
}

/** The graph on one line. */
export async function graphOf(text: string, options: Partial<SkeletonOptions> = {}) {
  return (await skeletonOf(text, options)).graph.replace(/\s+/g, ' ');
}

/** Each link as `construction: relation(matrix, subordinate)`. */
export async function linksOf(text: string, options: Partial<SkeletonOptions> = {}) {
  const { links } = await skeletonOf(text, options);
  return links.map((link) => `${link.construction}: ${link.relation}(${link.matrix.text}, ${link.subordinate.text})`);
}

export function errorsIn(text: string, dialect: 'amr' | 'umr') {
  const findings = new Checker(new Document(text, dialect)).all();
  return findings.filter(({ severity }) => severity === 'error').map(({ message }) => message);
}
