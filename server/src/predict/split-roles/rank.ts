import type { Node, Sentence } from '../../graph/sentence';
import { ModelError, type Inference } from '../../language/inference';
import type { Entity } from './animacy/entity';
import type { RoleDecision } from './decisions';
import { gatherEvidence, type Evidence } from './evidence';
import { featuresOf } from './features';
import { networkProbabilities } from './network';
import { ModelReading, Reading, type TextUse } from './reading';
import { reasonFor } from './reasons';
import { ruleProbabilities } from './rules';

export interface Candidate {
  readonly role: string;
  readonly probability: number;
}

export interface Ranking {
  readonly decision: RoleDecision;
  /** Best first. */
  readonly candidates: readonly [Candidate, ...Candidate[]];
  /** One line of plain text on the best candidate. It says so if the sentence could not be used. */
  readonly reason: string;
  readonly basis: 'model' | 'rules';
  readonly text: TextUse;
}

export interface RankOptions {
  /** Told why the rules had to answer in place of a model. */
  readonly onModelError?: (error: ModelError) => void;
}

const TEXT_NOTES: Readonly<Record<TextUse, string>> = {
  used: '',
  absent: ' (from the graph alone: there is no sentence)',
  'not-english': ' (from the graph alone: the sentence is not English)',
};

/**
 * Ranks decisions from any number of sentences, and answers in the order given. A sentence is encoded once, and no
 * answer depends on what else is asked. Without `inference`, or when a model cannot load, the rules answer.
 */
export async function rankDecisions(
  decisions: readonly RoleDecision[],
  inference?: Inference,
  options: RankOptions = {},
): Promise<Ranking[]> {
  const ranker = new Ranker(inference, options);
  const rankings: Ranking[] = [];
  for (const decision of decisions) rankings.push(await ranker.rank(decision));
  return rankings;
}

/** What each node stands for, with the sentence's help where a concept such as `it` or `they` leaves that open. */
export async function inferEntities(
  sentence: Sentence,
  nodes: readonly Node[],
  inference?: Inference,
  options: RankOptions = {},
): Promise<Entity[]> {
  const ranker = new Ranker(inference, options);
  const entities: Entity[] = [];
  for (const node of nodes) entities.push(await ranker.classify(sentence, node));
  return entities;
}

class Ranker {
  private readonly plainReadings = new Map<Sentence, Reading>();
  private readonly modelReadings = new Map<Sentence, ModelReading>();

  constructor(
    private inference: Inference | undefined,
    private readonly options: RankOptions,
  ) {}

  async rank(decision: RoleDecision): Promise<Ranking> {
    const { sentence, flagged } = decision;
    const inferred = flagged ? await this.withModels(sentence, (reading) => byNetwork(decision, reading)) : undefined;
    if (inferred) return inferred;
    const reading = await this.plainReading(sentence);
    const evidence = await gatherEvidence(decision, reading);
    return ranking(evidence, ruleProbabilities(evidence), 'rules', reading.text);
  }

  async classify(sentence: Sentence, node: Node): Promise<Entity> {
    const inferred = await this.withModels(sentence, (reading) => reading.entityOf(node));
    return inferred ?? (await this.plainReading(sentence)).entityOf(node);
  }

  private async plainReading(sentence: Sentence): Promise<Reading> {
    const reading = this.plainReadings.get(sentence) ?? (await Reading.plain(sentence));
    this.plainReadings.set(sentence, reading);
    return reading;
  }

  private async withModels<T>(sentence: Sentence, use: (reading: ModelReading) => Promise<T>): Promise<T | undefined> {
    if (!this.inference) return undefined;
    try {
      const reading = this.modelReadings.get(sentence) ?? (await ModelReading.of(this.inference, sentence));
      // Word vectors are large and a sentence's decisions come together, so only the latest reading is kept.
      this.modelReadings.clear();
      this.modelReadings.set(sentence, reading);
      return await use(reading);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      this.inference = undefined;
      this.options.onModelError?.(error);
      return undefined;
    }
  }
}

async function byNetwork(decision: RoleDecision, reading: ModelReading): Promise<Ranking | undefined> {
  const evidence = await gatherEvidence(decision, reading);
  const features = await featuresOf(evidence, reading);
  const probabilities = await networkProbabilities(reading.inference, decision.split, features);
  return probabilities && ranking(evidence, probabilities, 'model', reading.text);
}

function ranking(evidence: Evidence, probabilities: number[], basis: Ranking['basis'], text: TextUse): Ranking {
  const { decision } = evidence;
  const [best, ...others] = decision.roles
    .map((role, index) => ({ role, probability: probabilities[index] ?? 0 }))
    .sort((a, b) => b.probability - a.probability);
  if (!best) throw new Error(`rules/split-roles.json gives ${decision.label} no candidates.`);
  const reason = reasonFor(evidence, decision.roles.indexOf(best.role)) + TEXT_NOTES[text];
  return { decision, candidates: [best, ...others], reason, basis, text };
}
