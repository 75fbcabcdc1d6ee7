import type { Block } from './block';
import type { Document } from './document';
import { summaryOf } from './summary';

/** Which blocks define each variable and which mention it from outside, kept up to date as the document is edited. */
export class VariableIndex {
  private readonly definers = new Map<string, Block[]>();
  private readonly mentioners = new Map<string, Block[]>();

  constructor(document: Document) {
    // In AMR a variable means nothing outside its graph.
    if (document.dialect === 'amr') return;
    for (const block of document.blocks) this.update(block, add);
    document.onSplice(({ removed, added }) => {
      for (const block of removed) this.update(block, drop);
      for (const block of added) this.update(block, add);
    });
  }

  /** In the order of the document, as is `mentioning`. */
  defining(variable: string): Block[] {
    return inOrder(this.definers.get(variable));
  }

  mentioning(variable: string): Block[] {
    return inOrder(this.mentioners.get(variable));
  }

  private update(block: Block, change: typeof add): void {
    const { nodes, outside } = summaryOf(block);
    for (const { variable } of nodes) change(this.definers, variable, block);
    for (const variable of outside) change(this.mentioners, variable, block);
  }
}

const indexes = new WeakMap<Document, VariableIndex>();

export function variableIndexOf(document: Document): VariableIndex {
  if (!indexes.has(document)) indexes.set(document, new VariableIndex(document));
  return indexes.get(document)!;
}

function add(blocks: Map<string, Block[]>, variable: string, block: Block): void {
  const known = blocks.get(variable);
  if (known) known.push(block);
  else blocks.set(variable, [block]);
}

function drop(blocks: Map<string, Block[]>, variable: string, block: Block): void {
  const rest = blocks.get(variable)!.filter((other) => other !== block);
  if (rest.length) blocks.set(variable, rest);
  else blocks.delete(variable);
}

function inOrder(blocks: readonly Block[] = []): Block[] {
  return blocks.toSorted((a, b) => a.index - b.index);
}
