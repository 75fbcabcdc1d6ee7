import type { Precedents } from '../../../project/precedents';
import type { ConceptCandidates } from './concepts';
import { Classifier, Ranker } from './learners';
import { ATTRIBUTES } from './questions';

/** In place of a concept: the participant is the one that the host's head has. */
export const SHARED = 'shared';

/** How a project turns its words into graphs. Without precedents, every part answers as its rule does. */
export class Model {
  readonly names = new Ranker(2 ** 19);
  readonly kinds = new Classifier();
  readonly concepts = new Ranker(2 ** 18);
  readonly heads = new Ranker(2 ** 21);
  readonly wrappers = new Classifier();
  readonly links = new Classifier();
  readonly slots = new Classifier();
  readonly fillers = new Classifier();
  readonly nameTypes = new Classifier();
  /** Which node gets the words of a name or of a participant. */
  readonly alignments = new Classifier();
  readonly attributes = new Map(ATTRIBUTES.map((role) => [role, new Classifier()]));

  constructor(
    readonly conceptCandidates: ConceptCandidates,
    readonly precedents: Precedents,
  ) {}

  async fit(): Promise<void> {
    for (const part of [...(Object.values(this) as unknown[]), ...this.attributes.values()]) {
      if (part instanceof Classifier || part instanceof Ranker) await part.fit();
    }
  }
}
