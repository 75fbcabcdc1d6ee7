import type { Sentence } from '../../graph/sentence';
import type { Analysis } from '../../language/analysis';
import type { Grammar } from '../grammar';

/** An English sentence with its words' analysis, and the way from its nodes to them. */
export interface Parsed {
  readonly sentence: Sentence;
  readonly analysis: Analysis;
  readonly grammar: Grammar;
}
