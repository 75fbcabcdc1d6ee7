import { join } from 'node:path';
import { Sentence, type Edge } from '../../../server/src/graph/sentence';
import { baseRole, linkOf } from '../../../server/src/graph/triples';
import { edgeDecision, nodeDecision, type RoleDecision } from '../../../server/src/predict/split-roles/decisions';
import { SPLIT_OF_CONCEPT, SPLIT_OF_ROLE } from '../../../server/src/predict/split-roles/splits';
import { documentsOf } from '../data/splits';
import { readTable } from '../data/tables';
import type { Example } from './example';

type Column = 'sent' | 'amr_prints' | 'amr_role' | 'amr_head_id' | 'amr_tail_id' | 'umr_role';
type Row = Record<Column, string>;

/** The 587 roles of Post et al. (2024), in their folds. Only the sentence, the AMR and the label are read. */
export function paperExamples(data: string): Example[] {
  return documentsOf('splitRoles', 'train')
    .map(Number)
    .flatMap((fold) => {
      const path = join(data, 'AMRtoUMR', 'output', 'k-foldv2', `nn_with_rules_weights_test_${fold}.csv`);
      return readTable<Column>(path).map((row): Example => {
        return { origin: 'paper', decision: decisionOf(row), label: row.umr_role, fold, paperRole: row.amr_role };
      });
    });
}

function decisionOf(row: Row): RoleDecision {
  const graph = row.amr_prints.replace(/^\s*(?:#.*)?\n/gm, '');
  const sentence = new Sentence(`# ::snt ${row.sent.replace(/\s+/g, ' ')}\n${graph}`, 'amr');
  const edge = namedEdge(sentence, row);
  if (!edge) throw new Error(`The graph of "${row.sent}" has no ${row.amr_role} edge.`);
  const split = SPLIT_OF_ROLE.get(baseRole(edge.role));
  if (split) return edgeDecision(sentence, edge, split);
  const node = [edge.target, edge.source].find((end) => end?.concept === 'cause-01');
  const cause = SPLIT_OF_CONCEPT.get('cause-01');
  if (!node || !cause) throw new Error(`In "${row.sent}", ${row.amr_role} is not a split role.`);
  return nodeDecision(sentence, node, cause);
}

/** A few rows misname one end of their edge, so the best match is taken. */
function namedEdge(sentence: Sentence, row: Row): Edge | undefined {
  const ends = [row.amr_head_id, row.amr_tail_id].map((id) => id.replace(/_\d+$/, ''));
  const fit = (edge: Edge): number =>
    Number(edge.source.variable === ends[0]) + Number((edge.target?.variable ?? edge.value) === ends[1]);
  return sentence.edges
    .filter((edge) => edge.role === row.amr_role || linkOf(edge).role === row.amr_role)
    .sort((a, b) => fit(b) - fit(a))[0];
}
