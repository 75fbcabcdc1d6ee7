import { choiceOf } from '../graph/draft';
import type { Edge } from '../graph/sentence';
import { renameRole } from '../rewrite/branches';
import { namesByItem } from '../text/tables';
import type { Conversion } from './conversion';
import { RULES } from './rules';
import { allAtOnce } from './stage';

const ROLE_OF_CONCEPT = namesByItem(RULES.modifiers);

/** UMR's annotators take a more exact role than `:mod` where there is one. */
export const refineModifiers = allAtOnce({
  id: 'Modifiers',
  title: 'Change :mod to a more exact role',
  isAdding: true,
  applies: (node, conversion) => node.edges.some((edge) => exactRoleOf(edge, conversion)),
  convert: (node, conversion) =>
    node.edges.flatMap((edge) => {
      const role = exactRoleOf(edge, conversion);
      if (!role || node.edges.find((other) => exactRoleOf(other, conversion) === role) !== edge) return [];
      const about = { variable: node.variable, target: edge.target!.variable };
      return [renameRole(edge, conversion.propose(about, choiceOf([role, ':mod'], { needsReview: false })))];
    }),
});

function exactRoleOf({ source, role, target }: Edge, conversion: Conversion): string | undefined {
  if (role !== ':mod' || !target || conversion.isForeign || conversion.source.dialect !== 'amr') return undefined;
  const { grammar } = conversion;
  const word = grammar.wordOf(target);
  // "A wall of mud", and not "the price of oil".
  const isMaterial =
    word?.entity === 'substance' &&
    grammar.tree!.preposition(word) === 'of' &&
    /^(?:object|place)$/.test(grammar.wordOf(source)?.entity ?? '');
  const exact = isMaterial ? ':material' : ROLE_OF_CONCEPT.get(target.concept);
  return source.edges.some((other) => other.role === exact) ? undefined : exact;
}
