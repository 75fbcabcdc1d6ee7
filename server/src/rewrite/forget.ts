import type { Block } from '../document/block';
import type { Document } from '../document/document';
import { IDENTITY_ROLES, summaryOf } from '../document/summary';
import { variableIndexOf } from '../document/variable-index';
import type { Sentence } from '../graph/sentence';
import type { Revision } from './change';
import { forgetVariables } from './delete';
import { addRelations, hasSoundDocumentGraph } from './relations';
import { Refusal } from '../text/refusal';

/** Takes nodes of `home` out of the other sentences' relations. Mentions that they joined stay coreferent. */
export function forgetElsewhere(
  document: Document,
  home: Block,
  lost: ReadonlySet<string>,
  revisionOf: (block: Block) => Revision,
): void {
  const index = variableIndexOf(document);
  const others = new Set([...lost].flatMap((variable) => index.mentioningOf(variable, home)));
  for (const block of others) revisionOf(block).apply(forgetVariables(requireSound(revisionOf(block).sentence), lost));

  const links = [home, ...others]
    .flatMap((block) => summaryOf(block).relations)
    .filter(({ role }) => IDENTITY_ROLES.has(role));
  const passed = new Set<string>();
  for (const start of lost) {
    if (passed.has(start)) continue;
    const chain = new Set([start]);
    let role = '';
    for (const member of chain) {
      if (!lost.has(member)) continue;
      passed.add(member);
      for (const link of links.filter(({ source, target }) => source === member || target === member)) {
        chain.add(link.source).add(link.target);
        role = link.role;
      }
    }
    const [first, ...later] = [...chain]
      .flatMap((variable) => (lost.has(variable) ? [] : (index.resolve(variable, home) ?? [])))
      .sort((a, b) => a.block.index - b.block.index);
    for (const { block, node } of later) {
      const revision = revisionOf(block);
      revision.apply(
        addRelations(requireSound(revision.sentence), ':coref', [[first!.node.variable, role, node.variable]]),
      );
    }
  }
}

export function requireSound(sentence: Sentence): Sentence {
  if (hasSoundDocumentGraph(sentence)) return sentence;
  throw new Refusal(`The document graph of snt${sentence.number} has to change too. Mend its brackets first.`);
}
