import type { Block } from '../document/block';
import type { Range } from '../document/document';
import { findDecisions } from '../predict/split-roles/decisions';
import { printOption } from '../proposals/note-format';
import { endOf } from '../syntax/tree';
import type { OpenFile } from './cursor';
import { argumentMeaning } from './hover';
import { shortened } from './labels';

export interface InlayHint {
  readonly block: Block;
  readonly offset: number;
  readonly label: string;
  readonly tooltip: string;
}

export interface HintKinds {
  readonly splitRoles: boolean;
  readonly arguments: boolean;
}

/** More than fit on any screen, for clients that ask about the whole file. */
export const MOST_VISIBLE_BLOCKS = 300;

export async function inlayHints(file: OpenFile, range: Range, kinds: HintKinds): Promise<InlayHint[]> {
  const hints: InlayHint[] = [];
  for (const block of file.document.blocksIn(range).slice(0, MOST_VISIBLE_BLOCKS)) {
    if (kinds.arguments) hints.push(...argumentHints(file, block));
    if (kinds.splitRoles) hints.push(...(await roleHints(file, block)));
  }
  return hints;
}

function argumentHints({ checker }: OpenFile, block: Block): InlayHint[] {
  return block.sentence.edges.flatMap((edge) => {
    const meaning = argumentMeaning(checker.vocabulary, edge);
    return meaning ? [{ block, offset: endOf(edge.branch.role), label: shortened(meaning, 28), tooltip: meaning }] : [];
  });
}

async function roleHints({ advisor }: OpenFile, block: Block): Promise<InlayHint[]> {
  const hints: InlayHint[] = [];
  for (const decision of findDecisions(block.sentence).filter(({ flagged }) => flagged)) {
    const { options, reason = '' } = await advisor.rankRoles(block, decision, 'cursor');
    hints.push({
      block,
      offset: decision.span.end,
      label: printOption({ ...options[0], value: `${options[0]!.value}?` }),
      tooltip: reason,
    });
  }
  return hints;
}
