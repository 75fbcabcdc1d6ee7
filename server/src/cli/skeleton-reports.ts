import { printEmptySentence } from '../format/new-block';
import { Sentence, type Dialect } from '../graph/sentence';
import { analyse } from '../language/analysis';
import { printConllu } from '../language/conllu';
import { asOneTree, TextRefused } from '../language/parser';
import { splitAtSpaces, tokenize, type Token } from '../language/tokenizer';
import type { Word } from '../language/word';
import { draftSentence, fill, refuseIfTooLong, type Skeleton } from '../pipelines/draft-sentence';
import type { DraftContext } from '../pipelines/drafters';
import { findLinks } from '../predict/clause-links/links';
import { isCoordination, type Relation } from '../predict/clause-links/patterns/relations';
import { needsReview } from '../proposals/proposal';
import { printRanges } from '../syntax/print';

export interface Line {
  readonly text: string;
  /** Counts the lines that are not blank, from 1. */
  readonly number: number;
}

/** What `umr skeleton` prints for one line of its input. */
interface Report {
  print(line: Line, context: DraftContext): Promise<string>;
  printRefusal(line: Line, refusal: TextRefused, context: DraftContext): string;
}

/** A file that can be opened and annotated. A refused sentence keeps its place, with no graph. */
const text: Report = {
  async print(line, context) {
    const words = wordsOf(line, context);
    const sentence = emptySentence(line, words, context.dialect);
    return fill(sentence, await draftSentence({ sentence, words }, context), 0).sentence.source;
  },
  printRefusal: (line, { reason }, { dialect }) =>
    reason === 'empty' ? '' : emptySentence(line, oneLine(line).split(' '), dialect).source,
};

const json: Report = {
  async print(line, context) {
    const words = wordsOf(line, context);
    const draft = (dialect: Dialect): Promise<Skeleton> =>
      draftSentence({ sentence: emptySentence(line, words, dialect), words }, { ...context, dialect });
    const [amr, umr] = [await draft('amr'), await draft('umr')];
    const result = {
      text: line.text,
      links: await linksOf(line, context),
      amr: amr.graph,
      umr: umr.graph,
      tokens: words,
      alignments: Array.from(umr.alignment, ([variable, positions]) => `${variable}: ${printRanges(positions)}`),
      proposals: umr.proposals.map((proposal) => ({ ...proposal, needsReview: needsReview(proposal) })),
      leftOut: umr.leftOut,
    };
    return `${JSON.stringify(result, rounded)}\n`;
  },
  printRefusal: ({ text }, { message }) => `${JSON.stringify({ text, links: [], amr: '', umr: '', error: message })}\n`,
};

const conllu: Report = {
  async print(line, context) {
    const { words } = await analyse(wordsOf(line, context), context.inference, true);
    return printConllu(asOneTree(words), { sent_id: String(line.number), text: oneLine(line) });
  },
  printRefusal: () => '',
};

export const REPORTS = { text, json, conllu };

/** Two clauses and how they are related. Offsets are into the line's text. */
export interface ReportedLink extends Reading {
  readonly construction: string;
  /** Null for a bare participle. */
  readonly subordinator: Token | null;
  readonly matrix: Token;
  readonly subordinate: Token;
  readonly readings: readonly Reading[];
}

interface Reading {
  readonly relation: Relation;
  readonly probability: number;
}

export async function linksOf(line: Pick<Line, 'text'>, context: DraftContext): Promise<ReportedLink[]> {
  const { inference, tokenized, constructions } = context;
  const tokens = tokensOf(line, context);
  const analysis = await analyse(wordsOf(line, context), inference, tokenized);
  const stretch = (words: readonly Word[]): Token => {
    const [first, last] = [words[0]!, words.at(-1)!].map(({ index }) => tokens[analysis.positions[index]!]!);
    return { start: first!.start, end: last!.end, text: line.text.slice(first!.start, last!.end) };
  };
  const links = await findLinks(analysis, inference, constructions);
  return links
    .filter(({ sense }) => !isCoordination(sense.relation))
    .map((link) => ({
      construction: link.construction.name,
      relation: link.sense.relation,
      probability: link.probability,
      subordinator: link.subordinator.length ? stretch(link.subordinator) : null,
      matrix: stretch([link.matrix]),
      subordinate: stretch([link.subordinate]),
      readings: link.readings.map(({ sense, probability }) => ({ relation: sense.relation, probability })),
    }));
}

function tokensOf({ text }: Pick<Line, 'text'>, { tokenized }: DraftContext): Token[] {
  refuseIfTooLong(text);
  const tokens = tokenized ? splitAtSpaces(text) : tokenize(text);
  if (!tokens.length) throw new TextRefused('empty', 'There is no sentence here to draft.');
  return tokens;
}

function wordsOf(line: Pick<Line, 'text'>, context: DraftContext): string[] {
  return tokensOf(line, context).map((token) => token.text.normalize());
}

function emptySentence(line: Line, words: readonly string[], dialect: Dialect): Sentence {
  const block =
    dialect === 'amr'
      ? `# ::id ${line.number}\n# ::snt ${oneLine(line)}\n\n`
      : printEmptySentence(line.number, { words });
  return new Sentence(block, dialect);
}

function oneLine({ text }: Line): string {
  return text.trim().replace(/\s+/g, ' ');
}

function rounded(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
}
