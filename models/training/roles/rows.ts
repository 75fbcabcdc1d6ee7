import type { Inference } from '../../../server/src/language/inference';
import type { RoleDecision } from '../../../server/src/predict/split-roles/decisions';
import { gatherEvidence } from '../../../server/src/predict/split-roles/evidence';
import { featuresOf, type Features } from '../../../server/src/predict/split-roles/features';
import { ModelReading, Reading } from '../../../server/src/predict/split-roles/reading';
import { ruleProbabilities, ruleWeights } from '../../../server/src/predict/split-roles/rules';
import { unitVector } from '../../../server/src/predict/split-roles/vectors';
import type { Example } from './example';
import { sentenceGroups } from './overlap';

/** An example as the training code reads it. */
export interface Row extends Omit<Example, 'decision'> {
  readonly split: string;
  readonly flagged: boolean;
  readonly candidates: readonly string[];
  /** Rows of one sentence share this number, whichever corpus they come from. */
  readonly group: number;
  /** By candidate: the paper's rules, and the product's answer when it has no model. */
  readonly ruleWeights: readonly number[];
  readonly fallback: readonly number[];
  readonly features: PackedFeatures;
  /** The same decision with its sentence withheld. */
  readonly graphOnly: PackedFeatures;
}

interface PackedFeatures {
  readonly signs: Features['signs'];
  /** 32-bit floats in base 64. */
  readonly vectors: Record<string, string>;
}

export async function rowsOf(examples: readonly Example[], inference: Inference): Promise<Row[]> {
  const groups = sentenceGroups(examples.map(({ decision }) => decision.sentence.text ?? ''));
  const rows: Row[] = [];
  for (const [index, { decision, ...example }] of examples.entries()) {
    const { sentence, split, flagged } = decision;
    const reading = await ModelReading.of(inference, sentence);
    rows.push({
      ...example,
      split: split.amrRole,
      flagged,
      candidates: split.candidates.map(({ role }) => role),
      group: groups[index] ?? index,
      ruleWeights: ruleWeights(await gatherEvidence(decision, reading)),
      fallback: ruleProbabilities(await gatherEvidence(decision, await Reading.plain(sentence))),
      features: await packedFeatures(decision, reading),
      graphOnly: await packedFeatures(decision, await ModelReading.of(inference, sentence, false)),
    });
  }
  return rows;
}

async function packedFeatures(decision: RoleDecision, reading: ModelReading): Promise<PackedFeatures> {
  const { signs, vectors } = await featuresOf(await gatherEvidence(decision, reading), reading);
  // Only the paper's networks read the sentence as a whole.
  const words = reading.analysis?.meanings ?? [];
  const sentence = unitVector(words[0]?.map((_, at) => words.reduce((sum, vector) => sum + vector[at]!, 0)));
  const packed = Object.entries({ ...vectors, sentence }).map(
    ([name, { buffer }]) => [name, Buffer.from(buffer).toString('base64')] as const,
  );
  return { signs, vectors: Object.fromEntries(packed) };
}
