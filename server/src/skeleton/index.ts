import type { Inference } from '../language/inference';
import { TextRefused } from '../language/parser';
import { analyse, type AnalysisOptions } from './analysis';
import { draftSkeleton, type DraftOptions, type Skeleton } from './drafting';

export { TextRefused };
export { analyse, type Analysis, type AnalysisOptions } from './analysis';
export { draftSkeleton, type DraftOptions, type Skeleton } from './drafting';
export { escapeSnippet } from '../predict/draft/english/render';
export { linksOf, type Link, type Picks, type Reading } from '../predict/clause-links/links';
export type { Construction } from '../predict/clause-links/patterns/dictionary';
export type { Relation } from '../predict/clause-links/patterns/relations';
export {
  readUserPatterns,
  USER_PATTERNS_FILE,
  type PatternProblem,
} from '../predict/clause-links/patterns/user-patterns';

export type SkeletonOptions = AnalysisOptions & DraftOptions;

/**
 * The skeleton of a text, or the reason why it can have none. To offer several readings or dialects without parsing
 * again, call `analyse` once and `draftSkeleton` for each.
 */
export async function suggestSkeleton(
  text: string,
  inference: Inference,
  options: SkeletonOptions,
): Promise<Skeleton | TextRefused> {
  try {
    return await draftSkeleton(await analyse(text, inference, options), inference, options);
  } catch (error) {
    if (error instanceof TextRefused) return error;
    throw error;
  }
}

/** Yields each request with its result as soon as it is ready, and stops early once the signal is aborted. */
export async function* suggestSkeletons<Request extends SkeletonOptions & { readonly text: string }>(
  requests: Iterable<Request>,
  inference: Inference,
  signal?: AbortSignal,
): AsyncGenerator<[Request, Skeleton | TextRefused]> {
  for (const request of requests) {
    if (signal?.aborted) return;
    yield [request, await suggestSkeleton(request.text, inference, request)];
  }
}
