import type { TextEdit } from '../text/edits';
import type { Span } from '../text/span';

/** A piece of the block's text. The tree holds only spans into that text, so reading loses nothing. */
export interface Lexeme extends Span {
  readonly text: string;
}

/** A variable, concept, role or constant. Its span leaves out the alignment mark, as in `mail-01~e.1`. */
export interface Atom extends Lexeme {
  readonly kind: 'atom';
  readonly mark: Lexeme | undefined;
}

/** `(variable / concept branches)`. Any part can be missing while it is being typed. */
export interface TreeNode extends Span {
  readonly kind: 'node';
  readonly variable: Atom | undefined;
  readonly concept: Atom | undefined;
  readonly branches: readonly Branch[];
  readonly closed: boolean;
}

export interface Branch extends Span {
  readonly role: Atom;
  readonly target: TreeNode | Atom | undefined;
}

/** `s1x: 2-3,5-5`, with the numbers as they are written. */
export interface AlignmentLine extends Span {
  readonly variable: Lexeme;
  readonly value: Lexeme;
  readonly ranges: readonly AlignmentRange[];
}

export interface AlignmentRange extends Span {
  readonly first: number;
  readonly last: number;
}

/** `(s1s0 / sentence :temporal (...) :modal (...) :coref (...))` */
export interface DocumentTree extends Span {
  readonly variable: Atom | undefined;
  readonly concept: Atom | undefined;
  readonly groups: readonly RelationGroup[];
  readonly closed: boolean;
}

export interface RelationGroup extends Span {
  readonly role: Atom;
  readonly triples: readonly RelationTriple[];
}

export interface RelationTriple extends Span {
  readonly source: Atom | undefined;
  readonly role: Atom | undefined;
  readonly target: Atom | undefined;
}

/** `::id lpp_1943.1` or `:: sent_id = 7`, in a comment. */
export interface Field {
  readonly key: string;
  readonly value: Lexeme;
}

/** `Words: ...`, `Index: ...`, or a line of glosses or translation. */
export interface LabelledLine extends Span {
  readonly label: Lexeme;
  readonly value: Lexeme;
}

export interface RunningText extends Lexeme {
  /** Where it is wrapped over several comment lines, the part on each. `text` then has them joined by spaces. */
  readonly parts?: readonly Lexeme[];
}

/** Everything above the sentence graph. */
export interface Header extends Span {
  readonly separator: Lexeme | undefined;
  /** The digits of `# :: snt12`. */
  readonly number: Lexeme | undefined;
  /** The sentence as given by `::snt`, `# :: snt3` or `# Sentence:`. */
  readonly sentence: RunningText | undefined;
  readonly fields: readonly Field[];
  readonly lines: readonly LabelledLine[];
  readonly comments: readonly Lexeme[];
  /** Lines that are none of the above, such as a title. */
  readonly strays: readonly Lexeme[];
}

/** A section runs from its heading to the next section; `body` is what follows the heading's colon. */
export interface Section extends Span {
  readonly heading: Lexeme | undefined;
  readonly body: Span;
}

/** In the order that the file format prescribes. */
export const SECTION_NAMES = ['graph', 'alignment', 'document'] as const;
export type SectionName = (typeof SECTION_NAMES)[number];

export type ProblemCode =
  | 'missing-variable'
  | 'missing-slash'
  | 'missing-concept-string'
  | 'missing-role'
  | 'missing-node-definition'
  | 'missing-opening-bracket'
  | 'missing-closing-bracket'
  | 'extra-opening-bracket'
  | 'extra-closing-bracket'
  | 'premature-closing-bracket'
  | 'unclosed-string'
  | 'invalid-sentence-level'
  | 'invalid-alignment'
  | 'invalid-document-level'
  | 'too-many-blocks'
  | 'merge-conflict'
  | 'nesting-limit';

/** A slip that the reader had to get past. */
export interface Problem extends Span {
  readonly code: ProblemCode;
  readonly section: SectionName;
  readonly message: string;
  readonly repair?: Repair | undefined;
}

export interface Repair {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

export interface BlockSyntax {
  readonly header: Header;
  readonly sections: Readonly<Partial<Record<SectionName, Section>>>;
  readonly top: TreeNode | undefined;
  /** Nodes that a slip has cut off from the top. They are kept so that their variables stay defined. */
  readonly detached: readonly TreeNode[];
  readonly alignments: readonly AlignmentLine[];
  readonly document: DocumentTree | undefined;
  /** The comments below the header, other than headings. */
  readonly comments: readonly Lexeme[];
  readonly problems: readonly Problem[];
}

/** Such a block is not read, and nothing in it may be changed. */
export function hasConflict({ problems }: Pick<BlockSyntax, 'problems'>): boolean {
  return problems.length > 0 && problems[0]!.code === 'merge-conflict';
}

/** Where a node, or an atom with its alignment mark, ends. */
export function endOf(item: TreeNode | Atom): number {
  return item.kind === 'atom' && item.mark ? item.mark.end : item.end;
}
