import { EmbeddedActionsParser, EMPTY_ALT, type IOrAlt, type IToken } from 'chevrotain';
import { atomOf } from './atoms';
import { Close, Item, Open, Role, Slash, TOKEN_TYPES, Unclosed, Word } from './lexer';
import type { Atom, Branch, DocumentTree, RelationGroup, RelationTriple, TreeNode } from './tree';

/** Something that the grammar let through, for `slips.ts` to put into words. */
export type Oddity =
  | { kind: 'head'; node: TreeNode | DocumentTree; open: IToken | undefined; slash: IToken | undefined }
  | { kind: 'branch'; branch: Branch }
  | { kind: 'unclosed-string'; atom: Atom }
  | { kind: 'stray'; token: IToken; after: Atom | undefined }
  | { kind: 'roleless'; node: TreeNode }
  | { kind: 'triple'; triple: RelationTriple; closed: boolean }
  | { kind: 'group'; group: RelationGroup; opened: boolean; closed: boolean };

/** What stands at the outermost level of a sentence graph: one node, when all is well. */
export type Outermost = TreeNode | Branch | IToken;

interface Head {
  readonly start: number;
  readonly open: IToken | undefined;
  readonly variable: Atom | undefined;
  readonly slash: IToken | undefined;
  readonly concept: Atom | undefined;
}

/**
 * The grammar accepts every sequence of tokens, so the parser never gives up and keeps every partial node.
 * It only notes where the text departs from the notation.
 *
 * Chevrotain first runs each rule on placeholders, to learn the grammar. The actions are harmless then, so they are not
 * wrapped in `ACTION`. Steps that every node or branch takes are fields, so that they are not made anew each time.
 */
class PenmanParser extends EmbeddedActionsParser {
  oddities: Oddity[] = [];

  constructor() {
    super(TOKEN_TYPES, { maxLookahead: 1, skipValidations: true });
    this.performSelfAnalysis();
  }

  reading(tokens: IToken[]): this {
    this.input = tokens;
    this.oddities = [];
    return this;
  }

  private readonly open = (): IToken => this.CONSUME(Open);
  private readonly close = (): IToken => this.CONSUME(Close);
  private readonly slash = (): IToken => this.CONSUME(Slash);
  private readonly item = (): IToken => this.CONSUME(Item);
  private readonly word = (): Atom => atomAt(this.CONSUME(Word));
  private readonly role = (): Atom => atomAt(this.CONSUME(Role));

  /** A node begins with a bracket, or, when that was forgotten, with a variable and a slash. */
  private readonly innerNode: IOrAlt<TreeNode> = {
    GATE: () => this.LA(1).tokenType === Open || this.LA(2).tokenType === Slash,
    ALT: () => this.SUBRULE(this.node),
  };

  readonly graph = this.RULE('graph', (): Outermost[] => {
    const items: Outermost[] = [];
    const kinds = [this.innerNode, { ALT: () => this.branch() }, { ALT: this.close }, { ALT: this.item }];
    this.MANY(() => items.push(this.OR<Outermost>(kinds)));
    return items;
  });

  private readonly node = this.RULE('node', (): TreeNode => {
    const head = this.head();
    const { start, variable, concept } = head;
    const branches: Branch[] = [];
    const branch = (): unknown => branches.push(this.branch());
    this.MANY2(branch);
    this.MANY3(() => {
      this.misplaced(branches.at(-1)?.target ?? concept);
      this.MANY4(branch);
    });
    const closed = this.OPTION4(this.close) !== undefined;
    return this.withHead(head, { kind: 'node', start, end: this.end(), variable, concept, branches, closed });
  });

  /** `(variable / concept`, of which either the bracket or the variable must be there. */
  private head(): Head {
    const first = this.LA(1);
    const start = offsetOf(first);
    const variable = this.OR(this.openings);
    const slash = this.OPTION2(this.slash);
    const concept = this.OPTION3(this.concept);
    return { start, open: first.tokenType === Open ? first : undefined, variable, slash, concept };
  }

  private readonly openings: IOrAlt<Atom | undefined>[] = [
    {
      ALT: () => {
        this.open();
        return this.OPTION(this.word);
      },
    },
    { ALT: this.word },
  ];

  /** A concept can hold slashes, as `and/or` does. */
  private readonly concept = (): Atom => {
    const first = this.item();
    let { image } = first;
    this.MANY({ GATE: this.isAdjacent, DEF: () => (image += this.item().image) });
    return atomOf(image, offsetOf(first));
  };

  private readonly isAdjacent = (): boolean => this.LA(1).startOffset === this.end();

  private branch(): Branch {
    const role = this.role();
    const target = this.OR2(this.targets);
    const branch = { start: role.start, end: this.end(), role, target };
    if (!target || (role.text === ':' && !role.mark)) this.oddities.push({ kind: 'branch', branch });
    return branch;
  }

  private readonly targets: IOrAlt<TreeNode | Atom | undefined>[] = [
    this.innerNode,
    { ALT: () => this.constant() },
    { ALT: EMPTY_ALT(undefined) },
  ];

  private constant(): Atom {
    const token = this.item();
    const atom = atomAt(token);
    const lacksQuote = token.tokenType === Unclosed || (token.tokenType === Word && atom.text.endsWith('"'));
    if (lacksQuote) this.oddities.push({ kind: 'unclosed-string', atom });
    return atom;
  }

  private misplaced(previous: TreeNode | Atom | undefined): void {
    const item = this.OR3<TreeNode | IToken>([this.innerNode, { ALT: this.item }]);
    const after = previous?.kind === 'atom' ? previous : undefined;
    this.oddities.push('kind' in item ? { kind: 'roleless', node: item } : { kind: 'stray', token: item, after });
  }

  readonly document = this.RULE('document', (): { tree: DocumentTree | undefined; rest: IToken[] } => {
    const tree = this.OPTION(() => this.SUBRULE(this.documentTop));
    const rest: IToken[] = [];
    this.MANY(() =>
      rest.push(this.OR([this.item, this.open, this.close, () => this.CONSUME(Role)].map((ALT) => ({ ALT })))),
    );
    return { tree, rest };
  });

  private readonly documentTop = this.RULE('documentTop', (): DocumentTree => {
    const head = this.head();
    const { start, variable, concept } = head;
    const groups: RelationGroup[] = [];
    this.MANY2(() => groups.push(this.SUBRULE(this.group)));
    const closed = this.OPTION4(this.close) !== undefined;
    return this.withHead(head, { start, end: this.end(), variable, concept, groups, closed });
  });

  private readonly group = this.RULE('group', (): RelationGroup => {
    const role = this.role();
    const open = this.OPTION({ GATE: () => this.LA(2).tokenType !== Word, DEF: this.open });
    const triples: RelationTriple[] = [];
    this.MANY(() => triples.push(this.SUBRULE(this.triple)));
    const close = this.OPTION2(this.close);
    const group = { start: role.start, end: this.end(), role, triples };
    if (!open || !close) this.oddities.push({ kind: 'group', group, opened: !!open, closed: !!close });
    return group;
  });

  private readonly triple = this.RULE('triple', (): RelationTriple => {
    const start = offsetOf(this.open());
    const source = this.OPTION(this.word);
    const role = this.OPTION2(this.role);
    const target = this.OPTION3(this.word);
    const close = this.OPTION4(this.close);
    const triple = { start, end: this.end(), source, role, target };
    if (!source || !role || !target || !close) this.oddities.push({ kind: 'triple', triple, closed: !!close });
    return triple;
  });

  private withHead<Node extends TreeNode | DocumentTree>({ open, variable, slash, concept }: Head, node: Node): Node {
    if (!open || !variable || !slash || !concept) this.oddities.push({ kind: 'head', node, open, slash });
    return node;
  }

  /** The end of the last token read. */
  private end(): number {
    const last = this.LA(0);
    return offsetOf(last) + last.image.length;
  }
}

/** A placeholder's offset is a float. After one span had held it, the engine would box the offsets of them all. */
function offsetOf({ startOffset }: IToken): number {
  return startOffset | 0;
}

function atomAt(token: IToken): Atom {
  return atomOf(token.image, offsetOf(token));
}

let parser: PenmanParser | undefined;

/** The parser is built when first needed, which some commands never reach. */
export function parserOf(tokens: IToken[]): PenmanParser {
  return (parser ??= new PenmanParser()).reading(tokens);
}
