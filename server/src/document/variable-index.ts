import { perBlock, type Block } from './block';
import { BlockMap } from './block-map';
import type { Document } from './document';
import { IDENTITY_ROLES, numberIn, summaryOf, type NodeSummary } from './summary';

/** A node, as it is known outside its sentence. */
export interface Definition {
  readonly block: Block;
  readonly node: NodeSummary;
}

/**
 * Which blocks define each variable and which mention it from outside, kept up to date as the document is edited.
 * A variable names its sentence, so only those that do not are listed one by one.
 */
export class VariableIndex {
  /** By the number of a UMR sentence, or the id of an AMR. */
  readonly labelled = new BlockMap<number | string>();
  private readonly irregular = new BlockMap<string>();
  private readonly mentioners = new BlockMap<string>();
  private readonly mentionedNumbers = new BlockMap<number>();
  /** By a variable and the `:same-entity` or `:same-event` that it is in. */
  private readonly identities = new BlockMap<string>();
  private readonly losers = new BlockMap<string>();

  constructor(document: Document) {
    for (const block of document.blocks) this.update(block, 'add');
    document.onSplice(({ removed, added }) => {
      for (const block of removed) this.update(block, 'delete');
      for (const block of added) this.update(block, 'add');
    });
  }

  /** In the order of the document, as is `mentioning`. */
  defining(variable: string): readonly Block[] {
    const regular = this.labelled.get(numberIn(variable) ?? NaN).filter((block) => nodeOf(block, variable));
    if (!this.irregular.has(variable)) return regular;
    return [...regular, ...this.irregular.get(variable)].sort((a, b) => a.index - b.index);
  }

  mentioning(variable: string): readonly Block[] {
    return this.mentioners.get(variable);
  }

  /** The blocks in which the variable means the node of `definer`, should several sentences define it. */
  mentioningOf(variable: string, definer: Block): readonly Block[] {
    if (!this.mentioners.has(variable)) return NONE;
    const from = this.nearest(variable, definer, -1) && definer;
    return this.mentioners.between(variable, from, this.nearest(variable, definer, 1));
  }

  /** The blocks that mention a node of this one, or a variable with its number. */
  mentioningAny(definer: Block): Block[] {
    const { number, irregular } = summaryOf(definer);
    const byName = irregular.flatMap((variable) => this.mentioningOf(variable, definer));
    if (number === undefined) return byName;
    const [from, to] = [this.labelled.next(number, definer, -1) && definer, this.labelled.next(number, definer, 1)];
    return [...byName, ...this.mentionedNumbers.between(number, from, to)];
  }

  definingBefore(variable: string, block: Block): Block | undefined {
    return this.nearest(variable, block, -1);
  }

  /** The nearest earlier block that has the variable in a coreference relation with this role. */
  identifyingBefore(variable: string, role: string, block: Block): Block | undefined {
    return this.identities.next(variable + role, block, -1);
  }

  /** Whether a slip in some sentence has taken the variable's definition away. */
  isLost(variable: string): boolean {
    return this.losers.has(variable);
  }

  /** The blocks in which it is lost. */
  losing(variable: string): readonly Block[] {
    return this.losers.get(variable);
  }

  /** Whether it is mentioned in a merge conflict, where it may well be defined. */
  isInConflict(variable: string): boolean {
    return this.losers.get(variable).some((block) => summaryOf(block).hasConflict);
  }

  /** What the variable means in a block: its own node, else the nearest one before it, else the first after it. */
  resolve(variable: string, from: Block): Definition | undefined {
    const own = nodeOf(from, variable);
    if (own) return { block: from, node: own };
    const block = this.nearest(variable, from, -1) ?? this.nearest(variable, from, 1);
    return block && { block, node: nodeOf(block, variable)! };
  }

  private nearest(variable: string, from: Block, direction: -1 | 1): Block | undefined {
    const number = numberIn(variable) ?? NaN;
    let regular = this.labelled.next(number, from, direction);
    while (regular && !nodeOf(regular, variable)) regular = this.labelled.next(number, regular, direction);
    const irregular = this.irregular.next(variable, from, direction);
    return !regular || (irregular && (regular.index - irregular.index) * direction > 0) ? irregular : regular;
  }

  private update(block: Block, change: 'add' | 'delete'): void {
    const label = labelOf(block);
    if (label !== undefined) this.labelled[change](label, block);
    // In AMR a variable means nothing outside its graph.
    if (block.dialect === 'amr') return;
    const { irregular, outside, lost, relations } = summaryOf(block);
    const identities = new Set<string>();
    for (const { source, role, target } of relations) {
      if (IDENTITY_ROLES.has(role)) identities.add(source + role).add(target + role);
    }
    for (const key of identities) this.identities[change](key, block);
    for (const variable of irregular) this.irregular[change](variable, block);
    for (const variable of outside) this.mentioners[change](variable, block);
    for (const number of new Set(outside.map(numberIn))) this.mentionedNumbers[change](number!, block);
    for (const variable of lost) this.losers[change](variable, block);
  }
}

const NONE: readonly Block[] = [];

export function labelOf(block: Block): number | string | undefined {
  return block.dialect === 'umr' ? summaryOf(block).number : summaryOf(block).id;
}

/** Few enough to look through, as nearly every sentence has. */
const FEW_NODES = 100;
const nodesByVariable = perBlock((block) => new Map(summaryOf(block).nodes.map((node) => [node.variable, node])));

function nodeOf(block: Block, variable: string): NodeSummary | undefined {
  const { nodes } = summaryOf(block);
  return nodes.length > FEW_NODES
    ? nodesByVariable(block).get(variable)
    : nodes.find((node) => node.variable === variable);
}

const indexes = new WeakMap<Document, VariableIndex>();

export function variableIndexOf(document: Document): VariableIndex {
  if (!indexes.has(document)) indexes.set(document, new VariableIndex(document));
  return indexes.get(document)!;
}
