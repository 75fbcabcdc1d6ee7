import type { Block } from '../../document/block';
import { isTemporalOrCoreference } from '../../document/related-sentences';
import { summaryOf } from '../../document/summary';
import { tripleOf } from '../../graph/relations';
import type { Sentence } from '../../graph/sentence';
import { analyse, type Analysis } from '../../language/analysis';
import type { Inference } from '../../language/inference';
import { unlessRefused } from '../../language/parser';
import { pause } from '../../project/pause';
import type { RelationProposal } from '../../proposals/relation-proposal';
import { alignGraph, MOST_NODES } from '../alignment/aligner';
import { givenAlignment } from '../alignment/given';
import { draftCoreference, rankAntecedents, type CoreferenceContext } from '../coreference';
import { WordCoreference } from '../coreference/by-words';
import { Grammar } from '../grammar';
import { draftModality } from '../modality/dependencies';
import { draftTime, rankAnchors, type TimeContext } from '../time';
import { WordTime } from '../time/by-words';
import { Discourse, type Candidate } from './discourse';
import type { Habits } from './habits';

export interface ReaderOptions {
  readonly inference: Inference;
  readonly habits: Habits;
  readonly isEnglish: boolean;
  readonly tokenized?: boolean | undefined;
}

/** The words of so many sentences before one are read for its sake. Of earlier ones, the graphs are enough. */
const WORDS_BACK = 50;

/** Goes through one text a sentence at a time, and says how the current one may be linked to what came before. */
export class Reader {
  private readonly discourse = new Discourse();
  private readonly wordCoreference = new WordCoreference();
  private readonly wordTime = new WordTime();
  private readonly needsWords = new Set<Block>();
  private grammar: Grammar | undefined;

  /** @param wanted The sentences that will be asked about. */
  constructor(
    text: readonly Block[],
    wanted: (block: Block) => boolean,
    private readonly options: ReaderOptions,
  ) {
    let ahead = Infinity;
    for (const block of text.toReversed()) {
      ahead = wanted(block) ? 0 : ahead + 1;
      if (ahead <= WORDS_BACK) this.needsWords.add(block);
      // A draft must not contradict a later sentence's relations either.
      for (const relation of summaryOf(block).relations.filter(isTemporalOrCoreference))
        this.discourse.timeline.add(tripleOf(relation), relation.group.toLowerCase() === ':coref');
    }
  }

  /** Has the block's words analysed ahead of `enter`, which then finds them remembered. */
  async prepare(block: Block): Promise<void> {
    const { sentence } = block;
    if (sentence.top && this.readsWordsOf(block)) await this.analysisOf(sentence);
  }

  /** Moves on to the block's sentence, which may have been given a graph since. False if it cannot be linked. */
  async enter(block: Block, sentence = block.sentence): Promise<boolean> {
    const { discourse, options } = this;
    await pause();
    if (!sentence.top || !sentence.isWellFormed || sentence.nodes.length > MOST_NODES) return false;
    discourse.enter(sentence);
    this.grammar = this.readsWordsOf(block) ? await this.grammarOf(sentence) : undefined;
    const analysis = this.grammar?.analysis;
    if (analysis) {
      const parsed = { sentence, analysis, grammar: this.grammar! };
      await Promise.all(
        [this.wordCoreference, this.wordTime].map((each) => each.read(parsed, discourse, options.inference)),
      );
    }
    discourse.adopt(sentence);
    return true;
  }

  /** The current sentence's document graph. Later sentences build on it. */
  draft(sentence: Sentence): RelationProposal[] {
    const { discourse, grammar } = this;
    const { modality: weights, writesRoot } = this.options.habits;
    // Events that are one have one place in time, so coreference goes first.
    const coreference = draftCoreference(this.forCoreference());
    const modality = draftModality(sentence, { discourse, weights, grammar, writesRoot });
    return [...draftTime(this.forTime()), ...modality, ...coreference];
  }

  /** What the models would link a node of the current sentence to, the likeliest first. */
  candidatesFor(variable: string, group: ':coref' | ':temporal'): Candidate[] {
    const mention = this.discourse.current.find((each) => each.variable === variable);
    if (!mention) return [];
    if (group === ':coref') return rankAntecedents(mention, this.forCoreference()).candidates;
    const { slots } = rankAnchors(mention, this.forTime());
    return slots.flat().sort((a, b) => (b.probability ?? 1) - (a.probability ?? 1));
  }

  private forCoreference(): CoreferenceContext {
    const words = this.grammar?.analysis && this.wordCoreference;
    return { discourse: this.discourse, weights: this.options.habits.coreference, words };
  }

  private forTime(): TimeContext {
    return {
      discourse: this.discourse,
      weights: this.options.habits.time,
      words: this.grammar?.analysis && this.wordTime,
    };
  }

  private readsWordsOf(block: Block): boolean {
    return this.options.isEnglish && this.needsWords.has(block);
  }

  private analysisOf({ words }: Sentence): Promise<Analysis | undefined> {
    return unlessRefused(analyse(words, this.options.inference, this.options.tokenized));
  }

  private async grammarOf(sentence: Sentence): Promise<Grammar> {
    const analysis = await this.analysisOf(sentence);
    const given = givenAlignment(sentence);
    const alignment = given.size ? given : alignGraph(sentence, sentence.words);
    return new Grammar(analysis?.words.length ? analysis : undefined, ({ variable }) => alignment.get(variable) ?? []);
  }
}
