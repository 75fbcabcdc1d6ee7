import { floats, outputRows, type Inference } from '../../../language/inference';
import { softmax } from '../../../language/numbers';
import type { Tree } from '../../../language/tree';
import { own } from '../../../text/tables';
import type { Sense } from '../patterns/dictionary';
import type { Match } from '../patterns/matcher';
import { pairCues, pairVector } from './features';

export interface WeighedSense {
  readonly sense: Sense;
  readonly probability: number;
}

/** models/relations.json */
interface Inventory {
  readonly labels: readonly string[];
  /** Each cue's place in the model's input. */
  readonly cues: Readonly<Record<string, number>>;
  readonly cueCount: number;
}

/**
 * The senses of a match, the likeliest first. The classifier shares all the probability among the construction's own
 * senses. A user's construction may have a sense that it does not know; then all are equally likely.
 */
export async function weighSenses(tree: Tree, match: Match, inference: Inference): Promise<WeighedSense[]> {
  const { senses } = match.construction;
  const scores = senses.length > 1 ? await relationScores(tree, match, inference) : new Map<string, number>();
  const areKnown = senses.every(({ relation }) => scores.has(relation));
  const probabilities = softmax(senses.map(({ relation }) => (areKnown ? (scores.get(relation) ?? 0) : 0)));
  return senses
    .map((sense, at) => ({ sense, probability: probabilities[at] ?? 0 }))
    .sort((a, b) => b.probability - a.probability);
}

async function relationScores(tree: Tree, match: Match, inference: Inference): Promise<Map<string, number>> {
  const inventory = (await inference.metadata('relations')) as Inventory;
  const cues = new Float32Array(inventory.cueCount);
  for (const place of pairCues(tree, match).flatMap((cue) => own(inventory.cues, cue) ?? [])) cues[place] = 1;

  const vector = await pairVector(tree, match, inference);
  const outputs = await inference.run('relations', { vector: floats(vector), cues: floats(cues) });
  const [scores] = outputRows(outputs, 'scores');
  return new Map(inventory.labels.map((label, at) => [label, scores?.[at] ?? 0]));
}
