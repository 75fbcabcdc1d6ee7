import type { Dialect } from '../graph/sentence';
import type { Inference } from '../language/inference';
import { splitAtSpaces } from '../language/tokenizer';
import type { Layout } from '../syntax/print';
import type { Analysis } from './analysis';
import { Composer } from '../predict/draft/english/composer';
import { markEvents } from '../predict/draft/english/events';
import { splitCauses } from '../predict/draft/english/reasons';
import { relink } from '../predict/draft/english/relink';
import { nameVariables, printAlignments, printGraph, printSnippet } from '../predict/draft/english/render';
import { linksOf, readLinks, type Link, type Picks } from '../predict/clause-links/links';
import type { SenseTable } from '../predict/senses/senses';

export interface DraftOptions {
  readonly dialect: Dialect;
  /** What variables begin with, such as `s12`. By default `s1` in UMR, and nothing in AMR. */
  readonly variablePrefix?: string;
  /** Variables that are already in use. */
  readonly avoid?: Iterable<string>;
  /** The paper's form: only the links, between V1, V2 and so on. */
  readonly bare?: boolean;
  readonly picks?: Picks;
  /** What alignment lines count: the text's space-separated words, as on a `Words:` line, or else its tokens. */
  readonly alignTo?: 'words' | 'tokens';
  readonly layout?: Layout;
}

export interface Skeleton {
  readonly links: readonly Link[];
  readonly graph: string;
  /** The same graph in the editor's snippet syntax, with a tab stop or a choice at each guess. */
  readonly snippet: string;
  /** A line such as `s1b: 2-2` for each node. */
  readonly alignments: readonly string[];
  /** The words that the alignments count. */
  readonly words: readonly string[];
}

export async function draftSkeleton(
  analysis: Analysis,
  inference: Inference,
  options: DraftOptions,
): Promise<Skeleton> {
  const { dialect, variablePrefix = dialect === 'umr' ? 's1' : '', avoid = [], bare = false, picks, layout } = options;
  const { tree, links } = relink(analysis.tree, readLinks(analysis, picks));
  const senses = (await inference.metadata('senses')) as SenseTable;
  const top = new Composer({ tree, links, senses, dialect, bare }).compose();
  if (dialect === 'umr' && !bare) {
    await splitCauses(top, tree.words, inference);
    await markEvents(top, tree, inference);
  }

  const variables = nameVariables(top, variablePrefix, avoid);
  const counted = options.alignTo === 'words' ? splitAtSpaces(analysis.text) : analysis.tokens;
  const positions = analysis.tokens.map((token) => counted.findIndex(({ end }) => token.start < end));
  return {
    links: linksOf(analysis, picks),
    graph: printGraph(top, variables, layout),
    snippet: printSnippet(top, variables, layout),
    alignments: printAlignments(variables, positions),
    words: counted.map(({ text }) => text),
  };
}
