import type { Block } from './block';
import { BlockMap } from './block-map';
import type { Document } from './document';
import { summaryOf, type NodeSummary } from './summary';

/** A node, as it is known outside its sentence. */
export interface Definition {
  readonly block: Block;
  readonly node: NodeSummary;
}

/** Which blocks define each variable and which mention it from outside, kept up to date as the document is edited. */
export class VariableIndex {
  private readonly definers = new BlockMap<string>();
  private readonly mentioners = new BlockMap<string>();
  private readonly losers = new BlockMap<string>();
  /** By the number of a UMR sentence, or the id of an AMR. */
  readonly labelled = new BlockMap<number | string>();

  constructor(document: Document) {
    for (const block of document.blocks) this.update(block, 'add');
    document.onSplice(({ removed, added }) => {
      for (const block of removed) this.update(block, 'delete');
      for (const block of added) this.update(block, 'add');
    });
  }

  /** In the order of the document, as is `mentioning`. */
  defining(variable: string): readonly Block[] {
    return this.definers.get(variable);
  }

  mentioning(variable: string): readonly Block[] {
    return this.mentioners.get(variable);
  }

  /** The blocks in which the variable means the node of `definer`, should several sentences define it. */
  mentioningOf(variable: string, definer: Block): readonly Block[] {
    if (!this.mentioners.has(variable)) return [];
    const from = this.definers.before(variable, definer) && definer;
    return this.mentioners.between(variable, from, this.definers.after(variable, definer));
  }

  definingBefore(variable: string, block: Block): Block | undefined {
    return this.definers.before(variable, block);
  }

  isContested(variable: string): boolean {
    return this.definers.isShared(variable);
  }

  /** Whether a slip in some sentence has taken the variable's definition away. */
  isLost(variable: string): boolean {
    return this.losers.get(variable).length > 0;
  }

  /** What the variable means in a block: its own node, else the nearest one before it, else the first after it. */
  resolve(variable: string, from: Block): Definition | undefined {
    const own = nodeOf(from, variable);
    if (own) return { block: from, node: own };
    const block = this.definingBefore(variable, from) ?? this.defining(variable)[0];
    return block && { block, node: nodeOf(block, variable)! };
  }

  private update(block: Block, change: 'add' | 'delete'): void {
    const label = labelOf(block);
    if (label !== undefined) this.labelled[change](label, block);
    // In AMR a variable means nothing outside its graph.
    if (block.dialect === 'amr') return;
    const { nodes, outside, lost } = summaryOf(block);
    for (const { variable } of nodes) this.definers[change](variable, block);
    for (const variable of outside) this.mentioners[change](variable, block);
    for (const variable of lost) this.losers[change](variable, block);
  }
}

export function labelOf(block: Block): number | string | undefined {
  return block.dialect === 'umr' ? summaryOf(block).number : summaryOf(block).id;
}

function nodeOf(block: Block, variable: string): NodeSummary | undefined {
  return summaryOf(block).nodes.find((node) => node.variable === variable);
}

const indexes = new WeakMap<Document, VariableIndex>();

export function variableIndexOf(document: Document): VariableIndex {
  if (!indexes.has(document)) indexes.set(document, new VariableIndex(document));
  return indexes.get(document)!;
}
