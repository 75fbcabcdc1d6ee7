import type { Check, Related, Report } from '../check';
import type { Block } from '../../document/block';
import { withRelations } from '../examples';
import { spanOfTie, tieText, type Thread, type Tie } from '../threads';
import { listed } from '../wording';
import { Clusters } from './clusters';
import { contradictions } from './timeline';

const MAX_RELATED = 8;
const TWO_EVENTS = '(s1a / and :op1 (s1e / eat-01) :op2 (s1s / sleep-01))';
const CONVERSE: Record<string, string> = {
  ':before': ':after',
  ':after': ':before',
  ':contained': ':contains',
  ':contains': ':contained',
};

export const temporalMismatch: Check = {
  code: 'temporal-mismatch',
  summary: 'Temporal relations contradict each other, directly or through a chain.',
  reason:
    'The chain can run through any number of sentences, and through coreference. The last relation is reported, with the others as related places. The strict profile also rejects two different relations between the same two events.',
  level: 'error',
  dialect: 'umr',
  example: {
    wrong: withRelations(TWO_EVENTS, ':temporal ((s1e :after s1s) (s1s :after s1e))'),
    right: withRelations(TWO_EVENTS, ':temporal ((s1e :after s1s))'),
  },
  inThread(thread, reportIn) {
    if (thread.ties.every((tie) => tie.isCoreference)) return;
    const blamed = new Set<Tie>();
    for (const ties of contradictions(thread)) {
      const last = ties.at(-1)!;
      const others = ties.slice(0, -1);
      const fault = others.length ? `contradicts ${listed(others.map(tieText))}` : 'relates an event to itself';
      blamed.add(last);
      reportIn(last.block)(spanOfTie(last), `${tieText(last)} ${fault}.`, {
        related: others.slice(-MAX_RELATED).map(placeOf),
      });
    }
    if (thread.strict) checkPairs(thread, blamed, reportIn);
  },
};

function checkPairs(thread: Thread, blamed: ReadonlySet<Tie>, reportIn: (block: Block) => Report): void {
  const clusters = Clusters.of(thread);
  const stated = new Map<string, { role: string; tie: Tie }>();
  for (const tie of thread.ties) {
    if (tie.isCoreference || blamed.has(tie)) continue;
    const [source, target] = [clusters.find(tie.source), clusters.find(tie.target)];
    const role = source < target ? tie.role : (CONVERSE[tie.role] ?? tie.role);
    const pair = `${Math.min(source, target)} ${Math.max(source, target)}`;
    const earlier = stated.get(pair);
    if (source === target && tie.source !== tie.target) {
      reportIn(tie.block)(spanOfTie(tie), `${tieText(tie)} relates two mentions of the same thing.`);
    } else if (earlier && earlier.role !== role) {
      reportIn(tie.block)(spanOfTie(tie), `${tieText(tie)} differs from ${tieText(earlier.tie)}.`, {
        related: [placeOf(earlier.tie)],
      });
    } else {
      stated.set(pair, { role, tie });
    }
  }
}

function placeOf(tie: Tie): Related {
  return { block: tie.block, span: spanOfTie(tie), message: tieText(tie) };
}
