import { availableParallelism } from 'node:os';
import { tuneEngine } from '../host/engine';
import { InferencePool } from '../host/inference/pool';
import { bundlePath, MODELS_FOLDER } from '../host/installation';

/** The command's own thread cannot keep more of them busy. */
const MAX_PROCESSES = 3;
/** Enough for most sentences to find others of their length. */
const GROUP_SIZE = 48;

/** Uses the cores that the command's own thread leaves free. */
export function startModels(): InferencePool {
  if (availableParallelism() <= 2) tuneEngine('spareCore');
  const processes = Math.max(1, Math.min(availableParallelism() - 1, MAX_PROCESSES));
  return new InferencePool({ script: bundlePath('worker'), folder: MODELS_FOLDER, processes, groupSize: GROUP_SIZE });
}
