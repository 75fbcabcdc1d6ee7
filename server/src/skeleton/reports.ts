import type { Dialect } from '../graph/sentence';
import { printConllu } from '../language/conllu';
import type { Inference } from '../language/inference';
import { asOneTree, parseWords, type TextRefused } from '../language/parser';
import { HEADINGS, SEPARATOR } from '../syntax/print';
import { analyse, tokensOf, type AnalysisOptions } from './analysis';
import { draftSkeleton, type Skeleton } from './drafting';
import { isCoordination } from '../predict/clause-links/patterns/relations';

export interface ReportOptions extends AnalysisOptions {
  readonly dialect: Dialect;
  readonly bare?: boolean;
}

interface Line {
  readonly text: string;
  /** Counts the lines that are not blank, from 1. */
  readonly number: number;
}

/** What `umr skeleton` prints for one line of its input. */
interface Report {
  print(line: Line, inference: Inference, options: ReportOptions): Promise<string>;
  printRefusal(line: Line, refusal: TextRefused, options: ReportOptions): string;
}

/** A file that can be opened and annotated. A refused sentence keeps its place, with no graph. */
const text: Report = {
  async print(line, inference, options) {
    const analysis = await analyse(line.text, inference, options);
    const variablePrefix = options.dialect === 'umr' ? `s${line.number}` : '';
    return printBlock(line, options.dialect, await draftSkeleton(analysis, inference, { ...options, variablePrefix }));
  },
  printRefusal: (line, { reason }, { dialect }) => (reason === 'empty' ? '' : printBlock(line, dialect)),
};

const json: Report = {
  async print({ text, number }, inference, { bare, ...options }) {
    const analysis = await analyse(text, inference, options);
    const amr = await draftSkeleton(analysis, inference, { dialect: 'amr', bare });
    const umr = await draftSkeleton(analysis, inference, { dialect: 'umr', bare, variablePrefix: `s${number}` });
    const links = amr.links.filter(({ relation }) => !isCoordination(relation));
    const result = { text, links, amr: amr.graph, umr: umr.graph, tokens: umr.words, alignments: umr.alignments };
    return `${JSON.stringify(result, rounded)}\n`;
  },
  printRefusal: ({ text }, { message }) => `${JSON.stringify({ text, links: [], amr: '', umr: '', error: message })}\n`,
};

const conllu: Report = {
  async print(line, inference, options) {
    const forms = tokensOf(line.text, options).map((token) => token.text);
    const { words } = await parseWords(inference, forms);
    return printConllu(asOneTree(words), { sent_id: String(line.number), text: oneLine(line) });
  },
  printRefusal: () => '',
};

export const REPORTS = { text, json, conllu };

function printBlock(line: Line, dialect: Dialect, skeleton?: Skeleton): string {
  const graph = skeleton ? [skeleton.graph] : [];
  if (dialect === 'amr') return [`# ::id ${line.number}`, `# ::snt ${oneLine(line)}`, ...graph, '', ''].join('\n');

  const words = skeleton?.words ?? oneLine(line).split(' ');
  const columns = (cells: readonly string[]): string =>
    cells
      .map((cell, at) => cell.padEnd(Math.max(words[at]?.length ?? 0, String(at + 1).length)))
      .join(' ')
      .trimEnd();
  const sections = [
    [
      SEPARATOR,
      `# :: snt${line.number}`,
      `Index: ${columns(words.map((_, at) => String(at + 1)))}`,
      `Words: ${columns(words)}`,
    ],
    [HEADINGS.graph, ...graph],
    [HEADINGS.alignment, ...(skeleton?.alignments ?? [])],
    [HEADINGS.document],
  ];
  return `${sections.map((lines) => `${lines.join('\n')}\n\n`).join('')}\n`;
}

function oneLine({ text }: Line): string {
  return text.trim().replace(/\s+/g, ' ');
}

function rounded(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
}
