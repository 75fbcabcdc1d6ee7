import { choiceOf } from '../graph/draft';
import { edgeOf } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { renameConcept } from '../rewrite/branches';
import { namesByItem } from '../text/tables';
import type { Conversion } from './conversion';
import { RULES } from './rules';
import { allAtOnce } from './stage';

const BROADER_TYPES = namesByItem(RULES.nameTypes);

/** AMR's concept is valid UMR too, so it stays among the options, and a UMR file keeps it. */
export const followRelease = allAtOnce({
  id: 'Practice',
  title: 'Change concepts to those of the UMR 3.0 release',
  isAdding: true,
  applies: (node, conversion) => conceptInRelease(node, conversion) !== undefined,
  convert(node, conversion) {
    const choice = choiceOf([conceptInRelease(node, conversion)!, node.concept], { needsReview: false });
    return [renameConcept(node, conversion.propose({ variable: node.variable }, choice))];
  },
});

function conceptInRelease(node: Node, conversion: Conversion): string | undefined {
  if (conversion.source.dialect !== 'amr') return undefined;
  if (node.concept !== 'few') return edgeOf(node, ':name') && BROADER_TYPES.get(node.concept);
  // "A few" says that there are some, and "few" that there are not many.
  const position = conversion.positionsOf(node).at(-1) ?? 0;
  return conversion.plainWords[position - 1] === 'a' ? 'a-few' : undefined;
}
