import type { Block } from './block';
import { IDENTITY_ROLES, numberIn, summaryOf, type RelationSummary } from './summary';
import type { Definition, VariableIndex } from './variable-index';
import { KEYWORDS } from '../schema/document-relations';
import { respelt } from '../schema/spellings';
import type { Span } from '../text/span';

/** One end of a relation: a node of some sentence, or a keyword such as `document-creation-time`. */
export interface Endpoint {
  readonly name: string;
  /** Its position in `RelatedSentences.endpoints`. */
  readonly id: number;
  readonly definition: Definition | undefined;
}

/** A temporal or coreference relation, with the nodes that its variables mean. */
export interface ResolvedRelation {
  readonly source: Endpoint;
  readonly role: string;
  readonly target: Endpoint;
  readonly isCoreference: boolean;
  readonly block: Block;
  /** Its position among the block's relations. */
  readonly position: number;
}

/** Sentences that are joined by temporal or coreference relations. Nothing outside them can contradict them. */
export interface RelatedSentences {
  readonly blocks: readonly Block[];
  readonly endpoints: readonly Endpoint[];
  /** In the order of the text. */
  readonly relations: readonly ResolvedRelation[];
}

export function isTemporalOrCoreference({ group }: RelationSummary): boolean {
  const name = group.toLowerCase();
  return name === ':temporal' || name === ':coref';
}

export function isIdentity({ role }: { role: string }): boolean {
  return IDENTITY_ROLES.has(role);
}

export function spanOfRelation({ block, position }: ResolvedRelation): Span {
  return block.sentence.relations[position]!.triple;
}

export function relationText({ source, role, target }: ResolvedRelation): string {
  return `(${source.name} ${role} ${target.name})`;
}

export function sentencesRelatedTo(start: Block, index: VariableIndex): RelatedSentences {
  const blocks = [...joinedBlocks(start, index)].sort((a, b) => a.index - b.index);
  const endpoints = new Map<object | string, Endpoint>();
  const endpointOf = (variable: string, block: Block): Endpoint | undefined => {
    const keyword = numberIn(variable) === undefined ? respelt('keywords', variable) : '';
    const definition = KEYWORDS.has(keyword) ? undefined : index.resolve(variable, block);
    if (!definition && !KEYWORDS.has(keyword)) return undefined;
    const key = definition?.node ?? keyword;
    if (!endpoints.has(key)) endpoints.set(key, { name: variable, id: endpoints.size, definition });
    return endpoints.get(key);
  };

  const relations: ResolvedRelation[] = [];
  for (const block of blocks) {
    summaryOf(block).relations.forEach((summary, position) => {
      if (!isTemporalOrCoreference(summary)) return;
      const source = endpointOf(summary.source, block);
      const target = endpointOf(summary.target, block);
      const isCoreference = summary.group.toLowerCase() === ':coref';
      if (source && target)
        relations.push({ source, role: summary.role.toLowerCase(), target, isCoreference, block, position });
    });
  }
  return { blocks, endpoints: [...endpoints.values()], relations };
}

function joinedBlocks(start: Block, index: VariableIndex): Set<Block> {
  const joined = new Set([start]);
  for (const block of joined) {
    const { outside } = summaryOf(block);
    for (const variable of outside) {
      const definition = index.resolve(variable, block);
      if (definition) joined.add(definition.block);
    }
    for (const other of index.mentioningAny(block)) joined.add(other);
  }
  return joined;
}
