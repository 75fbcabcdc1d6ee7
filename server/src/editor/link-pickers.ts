import { coreferents } from '../document/chains';
import { sentenceLabel, summaryOf } from '../document/summary';
import type { Node } from '../graph/sentence';
import type { Triple } from '../graph/triples';
import { ModelError } from '../language/inference';
import { LINK_REACH, readUpTo } from '../pipelines/document-graph';
import type { Candidate } from '../predict/discourse/discourse';
import { mentionsOf } from '../predict/discourse/mentions';
import { KEYWORDS, RELATION_GROUPS } from '../schema/document-relations';
import { percent } from '../text/percent';
import { Refusal } from '../text/refusal';
import type { Cursor } from './cursor';
import { draftContextOf } from './drafting';
import { nodeLabel, shortened, wordsOf } from './labels';
import type { Choice, Ui } from './ui';

export type LinkGroup = ':coref' | ':temporal';

const LEAST_SHOWN = 0.01;

/** Asks what a node is linked to, and how. The models' candidates come first, and then the other nodes before it. */
export async function pickLink(cursor: Cursor, node: Node, group: LinkGroup, ui: Ui): Promise<Triple> {
  const candidates = await candidatesFor(cursor, node, group);
  if (!cursor.document.has(cursor.block)) throw new Refusal('The sentence has changed. Please ask again.');
  const ruled = new Set(candidates.flatMap(({ source, probability }) => (probability === undefined ? source : [])));
  const shares = new Map<string, number>();
  for (const { source, probability = 0 } of candidates) shares.set(source, (shares.get(source) ?? 0) + probability);
  const shareOf = (source: string): number => ((shares.get(source) ?? 0) < LEAST_SHOWN ? 0 : shares.get(source)!);
  const sureness = (source: string): number => Number(ruled.has(source)) + shareOf(source);
  const choices = (group === ':coref' ? antecedentsOf(cursor, node) : anchorsOf(cursor, node))
    .sort((a, b) => sureness(b.value) - sureness(a.value))
    .map((choice) => {
      const share = shareOf(choice.value);
      return { ...choice, description: [choice.description, share && percent(share)].filter(Boolean).join(', ') };
    });
  if (!choices.length) throw new Refusal('There is no earlier node to link to.');
  const question = group === ':coref' ? 'refer back to' : 'take its place in time from';
  const source = await ui.pick(`What does ${nodeLabel(node)} ${question}?`, choices);

  const own = summaryOf(cursor.block).nodes.find(({ variable }) => variable === node.variable);
  const likeliest = [
    ...candidates.filter((each) => each.source === source).map(({ role }) => role),
    own?.event ? ':same-event' : ':same-entity',
  ];
  const rank = (role: string): number => (likeliest.includes(role) ? likeliest.indexOf(role) : likeliest.length);
  const roles = [...RELATION_GROUPS.get(group)!.relations.values()]
    .sort((a, b) => rank(a.name) - rank(b.name))
    .map(({ name, meaning }) => ({ value: name, label: `(${source} ${name} ${node.variable})`, description: meaning }));
  return [source, await ui.pick('How are they related?', roles), node.variable];
}

/** Without the models, the nodes are still there to be picked. */
async function candidatesFor(cursor: Cursor, { variable }: Node, group: LinkGroup): Promise<Candidate[]> {
  try {
    const reader = await readUpTo(cursor.document, cursor.block, await draftContextOf(cursor));
    return reader?.candidatesFor(variable, group) ?? [];
  } catch (error) {
    if (error instanceof ModelError) return [];
    throw error;
  }
}

function antecedentsOf(cursor: Cursor, node: Node): Choice<string>[] {
  const linked = new Set(coreferents(cursor.document, node.variable));
  const others = otherNodes(cursor, node).filter(({ value }) => !linked.has(value));
  return others.sort((a, b) => Number(a.isNear) - Number(b.isNear));
}

function anchorsOf(cursor: Cursor, node: Node): Choice<string>[] {
  const [creationTime, ...vague] = [...KEYWORDS.values()]
    .filter(({ group }) => group === ':temporal')
    .map(({ name, meaning }) => ({ value: name, label: name, description: meaning }));
  const others = otherNodes(cursor, node);
  return [
    creationTime!,
    ...others.filter((each) => each.isInTime),
    ...vague,
    ...others.filter((each) => !each.isInTime),
  ];
}

/** From this sentence backwards. */
function otherNodes(
  { document, block }: Cursor,
  node: Node,
): (Choice<string> & { isNear: boolean; isInTime: boolean })[] {
  return document.blocks
    .slice(Math.max(0, block.index - LINK_REACH), block.index + 1)
    .reverse()
    .flatMap((each) => {
      const { sentence } = each;
      const inTime = new Set(
        mentionsOf(sentence, 0).flatMap(({ kind, variable }) => (kind === 'entity' ? [] : variable)),
      );
      const detail = `${sentenceLabel(each)}: ${shortened(sentence.text ?? '', 120)}`;
      return [...sentence.variables.values()]
        .filter(({ concept, variable }) => concept !== 'name' && variable !== node.variable)
        .map((other) => ({
          value: other.variable,
          label: nodeLabel(other),
          description: wordsOf(sentence, other),
          detail,
          isNear: each === block,
          isInTime: inTime.has(other.variable),
        }));
    });
}
