import { endOf, type Atom, type Branch, type DocumentTree, type RelationGroup, type TreeNode } from '../syntax/tree';
import { lineEnd } from '../text/lines';
import type { Span } from '../text/span';
import type { Spacer } from './spacer';

/** Lays out graphs that were read without a slip. The caller has placed the opening bracket. */
export class GraphLayout {
  constructor(
    private readonly spacer: Spacer,
    private readonly step: string,
  ) {}

  node(node: TreeNode, indentation = ''): void {
    const inner = indentation + this.step;
    this.head(node, inner);
    let previousEnd = node.concept!.end;
    let isInline = true;
    for (const branch of node.branches) {
      isInline &&= this.staysInline(branch, previousEnd);
      if (isInline) this.spacer.onSameLine(whole(branch.role), ' ', inner);
      else this.spacer.onNewLine(whole(branch.role), inner);

      const target = branch.target!;
      this.spacer.onSameLine(target.kind === 'node' ? characterAt(target.start) : whole(target), ' ', inner);
      if (target.kind === 'node') this.node(target, isInline ? indentation : inner);
      previousEnd = branch.end;
    }
    this.spacer.onSameLine(characterAt(node.end - 1), '', indentation);
  }

  document(tree: DocumentTree): void {
    this.head(tree, this.step);
    for (const group of tree.groups) this.group(group);
    this.spacer.onSameLine(characterAt(tree.end - 1), '');
  }

  /** Constants and a plain name may share the line of their concept, if the annotator put them there. */
  private staysInline({ start, role, target }: Branch, previousEnd: number): boolean {
    if (lineEnd(this.spacer.source, previousEnd) < start) return false;
    if (target?.kind !== 'node') return true;
    return role.text === ':name' && target.branches.every((branch) => branch.target?.kind === 'atom');
  }

  private head({ variable, concept }: TreeNode | DocumentTree, indentation: string): void {
    this.spacer.onSameLine(whole(variable!), '', indentation);
    this.spacer.onSameLine(this.nextCharacter(endOf(variable!)), ' ', indentation);
    this.spacer.onSameLine(whole(concept!), ' ', indentation);
  }

  private group({ role, triples, end }: RelationGroup): void {
    const inner = this.step.repeat(2);
    this.spacer.onNewLine(whole(role), this.step);
    this.spacer.onSameLine(this.nextCharacter(endOf(role)), ' ', inner);
    for (const triple of triples) {
      if (triple === triples[0]) this.spacer.onSameLine(characterAt(triple.start), '', inner);
      else this.spacer.onNewLine(characterAt(triple.start), inner);
      this.spacer.onSameLine(whole(triple.source!), '', inner);
      this.spacer.onSameLine(whole(triple.role!), ' ', inner);
      this.spacer.onSameLine(whole(triple.target!), ' ', inner);
      this.spacer.onSameLine(characterAt(triple.end - 1), '', inner);
    }
    this.spacer.onSameLine(characterAt(end - 1), '', this.step);
  }

  /** The tree has no span for a slash or a group's bracket: each is the next thing outside a comment. */
  private nextCharacter(from: number): Span {
    SKIPPED.lastIndex = from;
    SKIPPED.test(this.spacer.source);
    return characterAt(SKIPPED.lastIndex);
  }
}

const SKIPPED = /(?:[^#/(]|#[^\r\n]*)*/y;

export function characterAt(start: number): Span {
  return { start, end: start + 1 };
}

function whole(atom: Atom): Span {
  return { start: atom.start, end: endOf(atom) };
}
