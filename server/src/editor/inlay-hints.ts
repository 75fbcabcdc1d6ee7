import type { Block } from '../document/block';
import type { Range } from '../document/document';
import { findDecisions, type RoleDecision } from '../predict/split-roles/decisions';
import { printOption } from '../proposals/note-format';
import { endOf } from '../syntax/tree';
import { touches } from '../text/span';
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
const MOST_GUESSES_IN_SENTENCE = 50;

/** @param throwIfCancelled Is called before each question to a model. */
export async function inlayHints(
  file: OpenFile,
  range: Range,
  kinds: HintKinds,
  throwIfCancelled: () => void,
): Promise<InlayHint[]> {
  const hints: InlayHint[] = [];
  const [from, to] = [file.document.placeAt(range.start), file.document.placeAt(range.end)];
  for (const block of file.document.blocksIn(range).slice(0, MOST_VISIBLE_BLOCKS)) {
    const visible = { start: block === from.block ? from.offset : 0, end: block === to.block ? to.offset : Infinity };
    if (kinds.arguments) hints.push(...argumentHints(file, block).filter(({ offset }) => touches(visible, offset)));
    const decisions = kinds.splitRoles ? findDecisions(block.sentence) : [];
    const shown = decisions.filter(({ flagged, span }) => flagged && touches(visible, span.end));
    for (const decision of shown.slice(0, MOST_GUESSES_IN_SENTENCE)) {
      throwIfCancelled();
      hints.push(await roleHint(file, block, decision));
    }
  }
  return hints;
}

function argumentHints({ checker }: OpenFile, block: Block): InlayHint[] {
  return block.sentence.edges.flatMap((edge) => {
    const meaning = argumentMeaning(checker.vocabulary, edge);
    return meaning ? [{ block, offset: endOf(edge.branch.role), label: shortened(meaning, 28), tooltip: meaning }] : [];
  });
}

async function roleHint({ advisor }: OpenFile, block: Block, decision: RoleDecision): Promise<InlayHint> {
  const { options, reason = '' } = await advisor.rankRoles(block, decision);
  const label = printOption({ ...options[0], value: `${options[0]!.value}?` });
  return { block, offset: decision.span.end, label, tooltip: reason };
}
