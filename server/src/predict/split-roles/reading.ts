import { lemmaOf } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import { couldBeEnglish } from '../../language/english';
import type { Inference } from '../../language/inference';
import { classifyByLexicon, entityOf, headWordOf, type Entity } from './animacy/entity';
import { classProbabilities, likeliestClass } from './animacy/model';
import { conjunctsOf, firstConjunct } from '../../graph/neighbours';
import { conceptVector, dot, NO_VECTOR, wordVectors } from './vectors';
import { Wording } from './words';

/** Whether the sentence's words can be used, and if not, why not. */
export type TextUse = 'used' | 'absent' | 'not-english';

/** What can be told about a sentence from its graph, its words and the lexicons, without any model. */
export class Reading {
  /** The words in lower case, or none if they cannot be used. */
  readonly words: readonly string[];

  constructor(
    protected readonly wording: Wording,
    readonly text: TextUse = textUse(wording, []),
  ) {
    this.words = text === 'used' ? wording.lowerCase : [];
  }

  entityOf(node: Node): Promise<Entity> {
    return Promise.resolve(entityOf(node));
  }
}

/** A word this like a concept is taken for an irregular form of it, as "flew" is of `fly-01`. */
const LEAST_LIKENESS = 0.5;

/** A reading with the encoder's view of each word, and with the animacy model where the lexicons are unsure. */
export class ModelReading extends Reading {
  private constructor(
    readonly inference: Inference,
    wording: Wording,
    text: TextUse,
    readonly vectors: readonly Float32Array[],
  ) {
    super(wording, text);
  }

  static async of(inference: Inference, sentence: Sentence, useText = true): Promise<ModelReading> {
    const wording = new Wording(sentence);
    const text = useText ? textUse(wording, await inference.pieces(wording.words)) : 'absent';
    const vectors = text === 'used' ? await wordVectors(inference, wording.words) : [];
    return new ModelReading(inference, wording, text, vectors);
  }

  override async entityOf(node: Node): Promise<Entity> {
    const inferred = new Map<Node, Entity>();
    for (const member of conjunctsOf(node)) {
      const { basis } = classifyByLexicon(member);
      if (basis !== 'wordnet' && basis !== 'guess') continue;
      const probabilities = await this.classProbabilities(member);
      inferred.set(member, { node: member, class: likeliestClass(probabilities), basis: 'model' });
    }
    return entityOf(node, (member) => inferred.get(member) ?? classifyByLexicon(member));
  }

  async classProbabilities(node: Node): Promise<number[]> {
    return classProbabilities(this.inference, headWordOf(node), this.vectorAt(await this.positionOf(node)));
  }

  conceptVector(node: Node): Promise<Float32Array> {
    return conceptVector(this.inference, lemmaOf(node.concept));
  }

  vectorAt(position: number | undefined): Float32Array {
    return this.vectors[position ?? -1] ?? NO_VECTOR;
  }

  async positionOf(node: Node, near?: number): Promise<number | undefined> {
    if (this.text !== 'used') return undefined;
    const member = firstConjunct(node);
    // A role noun has no word of its own: "teacher" is `(p / person :ARG0-of (t / teach-01))`.
    const predicate = member.edges.find((edge) => /^:ARG\d-of$/.test(edge.role))?.target;
    const found = this.wording.positionOf(member, near) ?? (predicate && this.wording.positionOf(predicate, near));
    if (found !== undefined) return found;

    const concept = await this.conceptVector(member);
    const likeness = this.vectors.map((vector) => dot(vector, concept));
    const best = likeness.reduce((a, b) => Math.max(a, b), LEAST_LIKENESS);
    return likeness.includes(best) ? likeness.indexOf(best) : undefined;
  }
}

function textUse({ words }: Wording, pieces: readonly number[][]): TextUse {
  if (words.length === 0) return 'absent';
  return couldBeEnglish(words, pieces) ? 'used' : 'not-english';
}
