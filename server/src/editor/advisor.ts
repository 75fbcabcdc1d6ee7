import { LRUCache } from 'lru-cache';
import type { Block } from '../document/block';
import type { Choice } from '../graph/draft';
import { ModelError, type Inference } from '../language/inference';
import type { LanguagePatterns } from '../predict/draft/trees/lexicon';
import { choiceOfRanking } from '../predict/split-roles/choice';
import type { RoleDecision } from '../predict/split-roles/decisions';
import { rankDecisions } from '../predict/split-roles/rank';
import type { ProjectIndex } from '../project';
import { conceptsOfWords } from './word-concepts';

export interface SkeletonSettings extends LanguagePatterns {
  readonly bare: boolean;
}

/** The index of a file's project, if it lies in one. */
export interface OpenProject {
  /** As far as it has been read. Asking starts the reading. */
  soFar(): ProjectIndex | undefined;
  /** With every saved change. */
  current(): Promise<ProjectIndex | undefined>;
}

/** The way to the models. It remembers their answers, so that hover, hint and quick fix ask only once. */
export class Advisor {
  private readonly roles = new WeakMap<Block, Map<number, Choice>>();
  private readonly concepts = new LRUCache<string, Promise<string[][]>>({ max: 32 });
  private preparing: Promise<unknown> | undefined;

  constructor(
    readonly inference: Inference,
    readonly skeletonSettings: () => Promise<SkeletonSettings>,
    readonly project: OpenProject,
  ) {}

  async rankRoles(block: Block, decision: RoleDecision): Promise<Choice> {
    const known = this.roles.get(block) ?? new Map<number, Choice>();
    this.roles.set(block, known);
    const cached = known.get(decision.span.start);
    if (cached) return cached;

    let hasFailed = false;
    const [ranking] = await rankDecisions([decision], this.inference, {
      onModelError: () => (hasFailed = true),
    });
    const advice = choiceOfRanking(ranking!);
    // The model may be back next time.
    if (!hasFailed) known.set(decision.span.start, advice);
    return advice;
  }

  /** Starts on `conceptsOf` ahead of need. One at a time, so that nothing that is needed waits behind a pile of these. */
  prepareConcepts(words: readonly string[]): void {
    this.preparing ??= this.conceptsOf(words)
      .catch(() => undefined)
      .finally(() => (this.preparing = undefined));
  }

  /** The likeliest concepts of each word; none for a language or a moment in which the models cannot help. */
  conceptsOf(words: readonly string[]): Promise<string[][]> {
    const key = words.join(' ');
    const concepts =
      this.concepts.get(key) ??
      conceptsOfWords(words, this.inference).catch((error: unknown) => {
        this.concepts.delete(key);
        if (error instanceof ModelError) return [];
        throw error;
      });
    this.concepts.set(key, concepts);
    return concepts;
  }
}
