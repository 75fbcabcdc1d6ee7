import assert from 'node:assert/strict';
import { Sentence, type Dialect } from '../../server/src/graph/sentence';
import { OnnxInference } from '../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../server/src/host/installation';
import { findDecisions } from '../../server/src/predict/split-roles/decisions';

export const models = new OnnxInference({ folder: MODELS_FOLDER });

export function flaggedIn(text: string, dialect: Dialect = 'amr') {
  return findDecisions(new Sentence(text, dialect)).filter((decision) => decision.flagged);
}

export function firstFlagged(text: string, dialect: Dialect = 'amr') {
  const [decision] = flaggedIn(text, dialect);
  assert.ok(decision, `No decision in ${text}`);
  return decision;
}
