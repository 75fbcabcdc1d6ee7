import { itemsOf } from '../syntax/header';
import { stringsOf } from '../syntax/json-strings';
import { parseBlock } from '../syntax/parse';
import type {
  AlignmentLine,
  BlockSyntax,
  Branch,
  Lexeme,
  RelationGroup,
  RelationTriple,
  TreeNode,
} from '../syntax/tree';

export type Dialect = 'amr' | 'umr';

export interface Node {
  /** Empty, like the concept, while it is missing from the text. */
  readonly variable: string;
  readonly concept: string;
  readonly tree: TreeNode;
  /** The edge under which the node is written; the top has none. */
  readonly parent: Edge | undefined;
  readonly edges: readonly Edge[];
  /** The edges that mention the node by its variable alone. */
  readonly references: readonly Edge[];
}

/** A branch as it is written: an inverse role is not turned round here. */
export interface Edge {
  readonly source: Node;
  readonly role: string;
  readonly branch: Branch;
  /** The node that the edge defines or refers to. */
  readonly target: Node | undefined;
  /** The constant, with any quotes, when the edge leads to no node of this sentence. */
  readonly value: string | undefined;
}

/** A complete triple of the document graph. */
export interface Relation {
  readonly source: string;
  readonly role: string;
  readonly target: string;
  readonly group: RelationGroup;
  readonly triple: RelationTriple;
}

/** Text without such characters is composed already, and this is the quicker test. */
const BEYOND_LATIN = /[^\0-\u02ff]/;

/** Some parsers number their variables. A number is then a reference only in a place where a node belongs. */
function isAmount({ source, role, value }: Edge): boolean {
  if (!/^\d+$/.test(value!)) return false;
  if (/^:op\d+$/.test(role))
    return !/^(?:and|or|either|neither|[au]mr-choice|after|before|until|since)$/.test(source.concept);
  if (/^:ARG\d$/.test(role))
    return /^(?:rate-entity-91 :ARG1|have-quant-91 :ARG2|include-91 :ARG3)$/.test(`${source.concept} ${role}`);
  return /^:(?:quant|value|li|list-item|frequency|day|month|year2?|quarter|decade|century|mod)$/.test(role);
}

type Building<T> = { -readonly [K in keyof T]: T[K] extends readonly (infer Item)[] ? Item[] : T[K] };

/** One block, interpreted. Names are in composed Unicode form, however the file spells its accents. */
export class Sentence {
  readonly syntax: BlockSyntax;
  readonly top: Node | undefined;
  /** In the order of the text, as are the edges. */
  readonly nodes: Node[] = [];
  readonly edges: Edge[] = [];
  /** The first definition of each variable. */
  readonly variables = new Map<string, Node>();
  readonly relations: Relation[] = [];
  /** Whether the text is in Unicode's composed form, NFC. */
  readonly isComposed: boolean;
  private cachedTokens: Lexeme[] | undefined;
  private cachedIsInOrder: boolean | undefined;
  private cachedStrays: AlignmentLine[] | undefined;
  private cachedWords: string[] | undefined;
  private cachedAlignments: Map<string, AlignmentLine> | undefined;

  /** @param source The block's text, to which all spans refer. */
  constructor(
    readonly source: string,
    readonly dialect: Dialect,
  ) {
    this.syntax = parseBlock(source);
    this.isComposed = !BEYOND_LATIN.test(source) || source.normalize() === source;
    this.top = this.syntax.top && this.addNode(this.syntax.top, undefined);
    for (const tree of this.syntax.detached) this.addNode(tree, undefined);
    this.resolveReferences();
    for (const group of this.syntax.document?.groups ?? []) this.addRelations(group);
  }

  /** False for a title, an export's header or trailer, and other blocks with no sentence in them. */
  get isSentence(): boolean {
    const { header, sections } = this.syntax;
    return Boolean(sections.graph ?? header.separator ?? header.number ?? this.text ?? this.id);
  }

  /** Whether the graph was read without a slip, so that it is safe to rearrange. */
  get isWellFormed(): boolean {
    return !this.syntax.problems.some((problem) => problem.section === 'graph');
  }

  /** The N of `# :: sntN`. */
  get number(): number | undefined {
    const { number } = this.syntax.header;
    return number && Number(number.text);
  }

  get id(): string | undefined {
    return (this.field('id') ?? this.field('sent_id'))?.text || undefined;
  }

  /** The sentence as running text. */
  get text(): string | undefined {
    const written = this.syntax.header.sentence ?? this.line('Sentence');
    return (written?.text ? this.nameOf(written) : this.words.join(' ')) || undefined;
  }

  /** The line that has the sentence cut into words, if any does. Some parsers call `::tok` `::tokens`. */
  get tokenLine(): Lexeme | undefined {
    return this.line('Words') ?? this.field('tok') ?? this.field('tokens');
  }

  /** The words that alignments count, where they stand in the header. */
  get tokens(): readonly Lexeme[] {
    if (!this.cachedTokens) {
      const line = this.tokenLine ?? this.syntax.header.sentence;
      this.cachedTokens = !line ? [] : (line === this.field('tokens') && stringsOf(line)) || itemsOf(line);
    }
    return this.cachedTokens;
  }

  get words(): readonly string[] {
    return (this.cachedWords ??= this.tokens.map((token) => this.nameOf(token)));
  }

  /** The first alignment line of each variable. */
  get alignments(): ReadonlyMap<string, AlignmentLine> {
    this.cachedAlignments ??= new Map(
      this.syntax.alignments.toReversed().map((line) => [this.nameOf(line.variable), line]),
    );
    return this.cachedAlignments;
  }

  /** Whether the alignment block has one line for each node, in the order of the graph. */
  get isAlignedInOrder(): boolean {
    const lines = this.syntax.alignments;
    return (this.cachedIsInOrder ??=
      lines.length === this.nodes.length && lines.every((line, at) => line.variable.text === this.nodes[at]!.variable));
  }

  /** The alignment lines whose variable the graph does not define. */
  get strayAlignments(): readonly AlignmentLine[] {
    const lines = this.isAlignedInOrder ? [] : this.syntax.alignments;
    return (this.cachedStrays ??= lines.filter((line) => !this.variables.has(this.nameOf(line.variable))));
  }

  field(key: string): Lexeme | undefined {
    return this.syntax.header.fields.find((field) => field.key === key)?.value;
  }

  line(label: string): Lexeme | undefined {
    return this.syntax.header.lines.find((line) => line.label.text === label)?.value;
  }

  nameOf(lexeme: Lexeme | undefined): string {
    return !lexeme ? '' : this.isComposed ? lexeme.text : lexeme.text.normalize();
  }

  private addNode(tree: TreeNode, parent: Edge | undefined): Node {
    const variable = this.nameOf(tree.variable);
    const node: Building<Node> = {
      variable,
      concept: this.nameOf(tree.concept),
      tree,
      parent,
      edges: [],
      references: [],
    };
    this.nodes.push(node);
    if (variable && !this.variables.has(variable)) this.variables.set(variable, node);
    for (const branch of tree.branches) {
      const edge: Building<Edge> = {
        source: node,
        role: branch.role.text,
        branch,
        target: undefined,
        value: undefined,
      };
      node.edges.push(edge);
      this.edges.push(edge);
      if (branch.target?.kind === 'node') edge.target = this.addNode(branch.target, edge);
      else if (branch.target) edge.value = this.nameOf(branch.target);
    }
    return node;
  }

  private resolveReferences(): void {
    for (const edge of this.edges as Building<Edge>[]) {
      const target = edge.value === undefined ? undefined : this.variables.get(edge.value);
      if (!target || isAmount(edge)) continue;
      edge.target = target;
      edge.value = undefined;
      (target as Building<Node>).references.push(edge);
    }
  }

  private addRelations(group: RelationGroup): void {
    for (const triple of group.triples) {
      const { source, role, target } = triple;
      if (!source || !role || !target) continue;
      this.relations.push({ source: this.nameOf(source), role: role.text, target: this.nameOf(target), group, triple });
    }
  }
}
