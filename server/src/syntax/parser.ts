import { EmbeddedActionsParser, type IToken } from 'chevrotain';
import { atomOf } from './atoms';
import { Close, Open, Quoted, Role, Slash, spanOf, TOKEN_TYPES, Unclosed, Word } from './lexer';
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

/**
 * The grammar accepts every sequence of tokens, so the parser never gives up and keeps every partial node.
 * It only notes where the text departs from the notation.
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

  readonly graph = this.RULE('graph', (): Outermost[] => {
    const items: Outermost[] = [];
    this.MANY(() => {
      const item = this.OR<Outermost>([
        { GATE: () => this.atNode(), ALT: () => this.SUBRULE(this.node) },
        { ALT: () => this.SUBRULE(this.branch) },
        { ALT: () => this.CONSUME(Close) },
        { ALT: () => this.SUBRULE(this.stray) },
      ]);
      items.push(item);
    });
    return items;
  });

  private readonly node = this.RULE('node', (): TreeNode => {
    const start = this.ACTION(() => this.LA(1).startOffset);
    const { open, variable, slash, concept } = this.SUBRULE(this.head);
    const branches: Branch[] = [];
    const members = [
      { ALT: (): unknown => branches.push(this.SUBRULE(this.branch)) },
      { ALT: (): unknown => this.SUBRULE(this.misplaced, { ARGS: [branches.at(-1)?.target ?? concept] }) },
    ];
    this.MANY(() => this.OR(members));
    const close = this.OPTION(() => this.CONSUME(Close));
    return this.ACTION(() => {
      const node: TreeNode = { kind: 'node', start, end: this.end(), variable, concept, branches, closed: !!close };
      if (!open || !variable || !slash || !concept) this.oddities.push({ kind: 'head', node, open, slash });
      return node;
    });
  });

  /** `(variable / concept`, of which either the bracket or the variable must be there. */
  private readonly head = this.RULE('head', (): Head => {
    const { open, name } = this.OR<{ open?: IToken; name: IToken | undefined }>([
      { ALT: () => ({ open: this.CONSUME(Open), name: this.OPTION(() => this.CONSUME(Word)) }) },
      { ALT: () => ({ name: this.CONSUME2(Word) }) },
    ]);
    const slash = this.OPTION2(() => this.CONSUME(Slash));
    const concept = this.OPTION3(() => this.SUBRULE(this.concept));
    return this.ACTION(() => ({ open, variable: name && atomOf(name.image, name.startOffset), slash, concept }));
  });

  /** A concept can hold slashes, as `and/or` does. */
  private readonly concept = this.RULE('concept', (): Atom => {
    const first = this.SUBRULE(this.stray);
    let image = first.image;
    this.MANY({
      GATE: () => this.LA(1).startOffset === this.end(),
      DEF: () => (image += this.SUBRULE2(this.stray).image),
    });
    return this.ACTION(() => atomOf(image, first.startOffset));
  });

  private readonly misplaced = this.RULE('misplaced', (previous?: TreeNode | Atom): void => {
    const item = this.OR<TreeNode | IToken>([
      { GATE: () => this.atNode(), ALT: () => this.SUBRULE(this.node) },
      { ALT: () => this.SUBRULE(this.stray) },
    ]);
    this.ACTION(() => {
      const after = previous?.kind === 'atom' ? previous : undefined;
      this.oddities.push('kind' in item ? { kind: 'roleless', node: item } : { kind: 'stray', token: item, after });
    });
  });

  private readonly branch = this.RULE('branch', (): Branch => {
    const role = this.CONSUME(Role);
    const target = this.OPTION(() => this.OR(this.targets));
    return this.ACTION(() => {
      const branch = { start: role.startOffset, end: this.end(), role: atomOf(role.image, role.startOffset), target };
      if (!target || role.image === ':') this.oddities.push({ kind: 'branch', branch });
      return branch;
    });
  });

  // Built once, since this choice is made for every edge of every graph.
  private readonly targets = [
    { GATE: (): boolean => this.atNode(), ALT: (): TreeNode | Atom => this.SUBRULE(this.node) },
    { ALT: (): TreeNode | Atom => this.SUBRULE(this.constant) },
  ];

  private readonly constant = this.RULE('constant', (): Atom => {
    const token = this.SUBRULE(this.stray);
    return this.ACTION(() => {
      const atom = atomOf(token.image, token.startOffset);
      const lacksQuote = token.tokenType === Unclosed || (token.tokenType === Word && atom.text.endsWith('"'));
      if (lacksQuote) this.oddities.push({ kind: 'unclosed-string', atom });
      return atom;
    });
  });

  private readonly stray = this.RULE('stray', (): IToken => this.OR(this.words));

  private readonly words = [Word, Quoted, Unclosed, Slash].map((type) => ({
    ALT: (): IToken => this.consume(0, type),
  }));

  readonly document = this.RULE('document', (): { tree: DocumentTree | undefined; rest: IToken[] } => {
    const tree = this.OPTION(() => this.SUBRULE(this.documentTop));
    const rest: IToken[] = [];
    this.MANY(() => {
      const token = this.OR([
        { ALT: () => this.SUBRULE(this.stray) },
        { ALT: () => this.CONSUME(Open) },
        { ALT: () => this.CONSUME(Close) },
        { ALT: () => this.CONSUME(Role) },
      ]);
      rest.push(token);
    });
    return { tree, rest };
  });

  private readonly documentTop = this.RULE('documentTop', (): DocumentTree => {
    const start = this.ACTION(() => this.LA(1).startOffset);
    const { open, variable, slash, concept } = this.SUBRULE(this.head);
    const groups: RelationGroup[] = [];
    this.MANY(() => groups.push(this.SUBRULE(this.group)));
    const close = this.OPTION(() => this.CONSUME(Close));
    return this.ACTION(() => {
      const node = { start, end: this.end(), variable, concept, groups, closed: !!close };
      if (!open || !variable || !slash || !concept) this.oddities.push({ kind: 'head', node, open, slash });
      return node;
    });
  });

  private readonly group = this.RULE('group', (): RelationGroup => {
    const role = this.CONSUME(Role);
    const open = this.OPTION({ GATE: () => this.LA(2).tokenType !== Word, DEF: () => this.CONSUME(Open) });
    const triples: RelationTriple[] = [];
    this.MANY(() => triples.push(this.SUBRULE(this.triple)));
    const close = this.OPTION2(() => this.CONSUME(Close));
    return this.ACTION(() => {
      const group = { start: role.startOffset, end: this.end(), role: atomOf(role.image, role.startOffset), triples };
      if (!open || !close) this.oddities.push({ kind: 'group', group, opened: !!open, closed: !!close });
      return group;
    });
  });

  private readonly triple = this.RULE('triple', (): RelationTriple => {
    const open = this.CONSUME(Open);
    const parts = [
      this.OPTION(() => this.CONSUME(Word)),
      this.OPTION2(() => this.CONSUME(Role)),
      this.OPTION3(() => this.CONSUME2(Word)),
    ];
    const close = this.OPTION4(() => this.CONSUME(Close));
    return this.ACTION(() => {
      const [source, role, target] = parts.map((part) => part && atomOf(part.image, part.startOffset));
      const triple = { start: open.startOffset, end: this.end(), source, role, target };
      if (!source || !role || !target || !close) this.oddities.push({ kind: 'triple', triple, closed: !!close });
      return triple;
    });
  });

  /** A node begins with a bracket, or, when that was forgotten, with a variable and a slash. */
  private atNode(): boolean {
    return this.LA(1).tokenType === Open || (this.LA(1).tokenType === Word && this.LA(2).tokenType === Slash);
  }

  /** The end of the last token read. */
  private end(): number {
    return spanOf(this.LA(0)).end;
  }
}

interface Head {
  readonly open: IToken | undefined;
  readonly variable: Atom | undefined;
  readonly slash: IToken | undefined;
  readonly concept: Atom | undefined;
}

let parser: PenmanParser | undefined;

/** The parser is built when first needed, as most files have no graph that the scanner cannot read. */
export function parserOf(tokens: IToken[]): PenmanParser {
  return (parser ??= new PenmanParser()).reading(tokens);
}
