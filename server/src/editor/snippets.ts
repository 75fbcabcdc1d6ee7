import { Sentence } from '../graph/sentence';
import type { Skeleton } from '../pipelines/draft-sentence';
import { isPlainSwap } from '../proposals/choose';
import { siteOf } from '../proposals/proposal';
import type { Snippet } from './ui';

/** A model that is this sure needs no tab stop for a concept or a role. Aspect and modal strength always get one. */
const BEYOND_DOUBT = 0.85;
const LEAST_OFFERED = 0.02;

export function escapeSnippet(text: string): string {
  return text.replace(/[\\$}]/g, '\\$&');
}

/** The graph in the editor's snippet syntax: each proposal is a choice, or else a placeholder. */
export function snippetOf({ graph, proposals }: Skeleton): Snippet {
  const sentence = new Sentence(graph, 'amr');
  const stops = proposals.flatMap((proposal) => {
    const { options, attribute } = proposal;
    const site = siteOf(sentence, proposal, options[0]!.value);
    if (!site || site.edges.length > 1 || (!attribute && (options[0]!.probability ?? 0) >= BEYOND_DOUBT)) return [];
    const offered = options.filter(
      ({ value, probability = 1 }) => (attribute ?? probability >= LEAST_OFFERED) && isPlainSwap(proposal, site, value),
    );
    const values = [...new Set([options[0]!, ...offered].map(({ value }) => value))];
    return values.length > 1 || options.length === 1 ? [{ span: site.span, values }] : [];
  });

  let [withStops, copied] = ['', 0];
  for (const [at, { span, values }] of stops.sort((a, b) => a.span.start - b.span.start).entries()) {
    const body =
      values.length > 1
        ? `|${values.map((value) => value.replace(/[\\,|]/g, '\\$&')).join(',')}|`
        : `:${escapeSnippet(values[0]!)}`;
    withStops += `${escapeSnippet(graph.slice(copied, span.start))}\${${at + 1}${body}}`;
    copied = span.end;
  }
  return { text: graph, withStops: withStops + escapeSnippet(graph.slice(copied)) };
}
