import type { Cursor, Location } from '../cursor';
import { placesOfDecisions, type DecisionPlace } from '../open-decisions';
import type { Command } from './command';

export const NO_ROLE_LEFT = 'No split role is left to decide in this file.';

interface Sought {
  readonly kinds: readonly DecisionPlace['kind'][];
  readonly needs: string;
}

const ROLE: Sought = { kinds: ['role'], needs: NO_ROLE_LEFT };
const ANY: Sought = { kinds: ['note', 'role'], needs: 'No review note or split role is left to decide in this file.' };

export const NEXT_DECISION_COMMANDS = [
  step('umr.nextDecision', ANY, 1),
  step('umr.previousDecision', ANY, -1),
  step('umr.nextSplitRole', ROLE, 1),
  step('umr.previousSplitRole', ROLE, -1),
];

function step(id: Command['id'], sought: Sought, direction: 1 | -1): Command {
  return {
    id,
    needs: sought.needs,
    offer(cursor) {
      const next = nearest(cursor, sought, direction);
      return next && { title: 'Go to an open decision', run: (ui) => ui.reveal(next) };
    },
  };
}

/** In the order of the text, and round the end of the file. */
function nearest(
  { document, block: from, offset }: Cursor,
  { kinds }: Sought,
  direction: 1 | -1,
): Location | undefined {
  const { blocks } = document;
  for (let distance = 0; distance <= blocks.length; distance++) {
    const block = blocks.at((from.index + direction * distance) % blocks.length)!;
    const span = placesOfDecisions(block)
      .flatMap(({ kind, span }) => (kinds.includes(kind) ? [span] : []))
      .filter(({ start, end }) => distance > 0 || (direction > 0 ? start > offset : end < offset))
      .sort((a, b) => a.start - b.start)
      .at(direction > 0 ? 0 : -1);
    if (span) return { block, span };
  }
  return undefined;
}
