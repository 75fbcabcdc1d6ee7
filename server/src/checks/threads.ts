import type { Block } from '../document/block';
import { numberIn, summaryOf, type RelationSummary } from '../document/summary';
import type { Definition, VariableIndex } from '../document/variable-index';
import { KEYWORDS } from '../schema/document-relations';
import { respelt } from '../schema/spellings';
import type { Span } from '../text/span';

/** A node of some sentence, or a keyword such as `document-creation-time`. Within a thread, each has one object. */
export interface Member {
  readonly name: string;
  /** Its position in `Thread.members`. */
  readonly id: number;
  readonly definition: Definition | undefined;
}

/** A temporal or coreference relation, in today's spelling. */
export interface Tie {
  readonly source: Member;
  readonly role: string;
  readonly target: Member;
  readonly isCoreference: boolean;
  readonly block: Block;
  /** Its position among the block's relations. */
  readonly position: number;
}

/** Sentences that are joined by temporal or coreference relations. Nothing outside them can contradict them. */
export interface Thread {
  readonly blocks: readonly Block[];
  readonly members: readonly Member[];
  /** In the order of the text. */
  readonly ties: readonly Tie[];
  readonly strict: boolean;
}

export function isTie({ group }: RelationSummary): boolean {
  const name = group.toLowerCase();
  return name === ':temporal' || name === ':coref';
}

export function isIdentity({ role }: { role: string }): boolean {
  return role === ':same-entity' || role === ':same-event';
}

export function spanOfTie({ block, position }: Tie): Span {
  return block.sentence.relations[position]!.triple;
}

export function tieText({ source, role, target }: Tie): string {
  return `(${source.name} ${role} ${target.name})`;
}

export function threadOf(start: Block, index: VariableIndex, strict: boolean): Thread {
  const blocks = [...joinedBlocks(start, index)].sort((a, b) => a.index - b.index);
  const members = new Map<object | string, Member>();
  const memberOf = (variable: string, block: Block): Member | undefined => {
    const keyword = numberIn(variable) === undefined ? respelt('keywords', variable) : '';
    const definition = KEYWORDS.has(keyword) ? undefined : index.resolve(variable, block);
    if (!definition && !KEYWORDS.has(keyword)) return undefined;
    const key = definition?.node ?? keyword;
    if (!members.has(key)) members.set(key, { name: variable, id: members.size, definition });
    return members.get(key);
  };

  const ties: Tie[] = [];
  for (const block of blocks) {
    summaryOf(block).relations.forEach((relation, position) => {
      if (!isTie(relation)) return;
      const source = memberOf(relation.source, block);
      const target = memberOf(relation.target, block);
      const isCoreference = relation.group.toLowerCase() === ':coref';
      if (source && target)
        ties.push({ source, role: relation.role.toLowerCase(), target, isCoreference, block, position });
    });
  }
  return { blocks, members: [...members.values()], ties, strict };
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
