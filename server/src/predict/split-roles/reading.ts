import { conjunctsOf } from '../../graph/neighbours';
import type { Node, Sentence } from '../../graph/sentence';
import { analyse, type Analysis } from '../../language/analysis';
import { ENGLISH, languageOf } from '../../language/identify';
import type { Inference } from '../../language/inference';
import { unlessRefused } from '../../language/parser';
import type { Scored } from '../../language/scored';
import type { Word } from '../../language/word';
import type { EntityClass } from './animacy/animacy-schema';
import { classifyByLexicon, entityOf, type Entity } from './animacy/entity';
import { classesOfKinds } from './animacy/kinds';
import { conceptAlone } from './concepts';
import { Wording } from './words';

/** Whether the sentence's words can be used, and if not, why not. */
export type TextUse = 'used' | 'absent' | 'not-english';

/** What can be told about a sentence from its graph, its words and the lexicons, without any model. */
export class Reading {
  /** The words in lower case, or none if they cannot be used. */
  readonly words: readonly string[];

  constructor(
    protected readonly wording: Wording,
    readonly text: TextUse,
  ) {
    this.words = text === 'used' ? wording.lowerCase : [];
  }

  static async plain(sentence: Sentence): Promise<Reading> {
    const wording = new Wording(sentence);
    return new Reading(wording, await textUse(wording));
  }

  entityOf(node: Node): Promise<Entity> {
    return Promise.resolve(entityOf(node));
  }
}

/** A reading with the encoder's view of each word, which also classes the things that the lexicons are unsure of. */
export class ModelReading extends Reading {
  private constructor(
    readonly inference: Inference,
    wording: Wording,
    text: TextUse,
    readonly analysis: Analysis | undefined,
  ) {
    super(wording, text);
  }

  static async of(inference: Inference, sentence: Sentence, useText = true): Promise<ModelReading> {
    const wording = new Wording(sentence);
    const text = useText ? await textUse(wording) : 'absent';
    const analysis = text === 'used' ? await unlessRefused(analyse(wording.words, inference)) : undefined;
    return new ModelReading(inference, wording, text, analysis);
  }

  override async entityOf(node: Node): Promise<Entity> {
    const inferred = new Map<Node, Entity>();
    for (const member of conjunctsOf(node)) {
      const { basis } = classifyByLexicon(member);
      if (basis !== 'wordnet' && basis !== 'guess') continue;
      const [best] = await this.classesOf(member);
      if (best) inferred.set(member, { node: member, class: best.value, basis: 'model' });
    }
    return entityOf(node, (member) => inferred.get(member) ?? classifyByLexicon(member));
  }

  /** From the node's word in its sentence, or else from its concept alone. */
  async classesOf(node: Node): Promise<Scored<EntityClass>[]> {
    const kinds = this.wordOf(node)?.entities ?? (await conceptAlone(this.inference, node))?.entities;
    return classesOfKinds(kinds ?? []);
  }

  /** The word that heads the node's words in the tree. */
  wordOf(node: Node | undefined): Word | undefined {
    const { analysis } = this;
    if (!node || !analysis) return undefined;
    const words = this.wording.positionsOf(node).flatMap((position) => analysis.heads[position] ?? []);
    return words.find(({ head }) => !words.some(({ index }) => index === head));
  }
}

async function textUse({ words }: Wording): Promise<TextUse> {
  if (words.length === 0) return 'absent';
  return (await languageOf(words.join(' '))) === ENGLISH ? 'used' : 'not-english';
}
