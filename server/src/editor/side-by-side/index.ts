import type { Block } from '../../document/block';
import type { Document } from '../../document/document';
import type { Node } from '../../graph/sentence';
import { Comparison, type SentenceAgreement } from '../../score/agreement';
import { titledScores } from '../../score/report';
import type { LayerScore } from '../../score/tally';
import { pairedRows, type Row } from './rows';
import type { Side } from './side';

/** Two annotations of one text, as data for a page to draw. Whatever comes in twos has A first. */
export interface SideBySide {
  readonly scores: readonly (readonly [title: string, score: LayerScore])[];
  readonly warnings: readonly string[];
  readonly total: number;
  readonly differing: number;
  /** Those that differ, worst first. */
  readonly sentences: readonly PairedSentence[];
}

export interface PairedSentence {
  readonly label: string;
  readonly f1: number;
  /** Nothing for a side that lacks the sentence. */
  readonly texts: readonly (string | undefined)[];
  readonly rows: readonly Row[];
}

interface Scored {
  readonly blocks: readonly (Block | undefined)[];
  /** Nodes are known by their numbers, since a block's tree does not last. */
  readonly partners: readonly (readonly [number, number])[];
  readonly agreement: SentenceAgreement;
}

const MOST_SHOWN = 200;

export function sideBySide(a: Document, b: Document): SideBySide {
  const scored: Scored[] = [];
  const comparison = new Comparison([], (pair, mapping, agreement) => {
    const blocks = pair.map((entry) => entry?.item as Block | undefined);
    const numberIn = (side: number, node: Node): number => blocks[side]!.sentence.nodes.indexOf(node);
    scored.push({ blocks, agreement, partners: Array.from(mapping, ([x, y]) => [numberIn(0, x), numberIn(1, y)]) });
  });
  comparison.addDocument(a.blocks, b.blocks);
  const result = comparison.result();
  const differing = scored
    .filter(({ agreement }) => agreement.onlyInA.length + agreement.onlyInB.length > 0)
    .sort((x, y) => x.agreement.f1 - y.agreement.f1);
  return {
    scores: titledScores(result),
    warnings: result.warnings,
    total: scored.length,
    differing: differing.length,
    sentences: differing.slice(0, MOST_SHOWN).map((each) => paired(a, b, each)),
  };
}

function paired(a: Document, b: Document, { blocks, partners, agreement }: Scored): PairedSentence {
  const sides: [Side, Side] = [
    { document: a, block: blocks[0], triples: agreement.onlyInA, worded: agreement.wordedA },
    { document: b, block: blocks[1], triples: agreement.onlyInB, worded: agreement.wordedB },
  ];
  return {
    label: agreement.sentence,
    f1: agreement.f1,
    texts: blocks.map((block) => block && (block.sentence.text ?? '')),
    rows: pairedRows(sides, partners),
  };
}
