import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { Sentence } from '../../../graph/sentence';
import type { Span } from '../../../text/span';
import { constructionsOf, type Construction } from './dictionary';
import { patternsSchema, type PatternFile } from './patterns-schema';

export const USER_PATTERNS_FILE = 'umr-patterns.json';

/** A fault in a pattern file, with its place in the text. */
export interface PatternProblem extends Span {
  readonly message: string;
}

export interface UserPatterns {
  /** Empty when there is any problem. */
  readonly constructions: readonly Construction[];
  readonly modals?: PatternFile['modals'];
  readonly problems: readonly PatternProblem[];
}

interface Fault {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** Reads a user's own constructions. Comments and trailing commas are allowed. */
export function readUserPatterns(text: string): UserPatterns {
  const errors: ParseError[] = [];
  const json = parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !json) {
    const { offset = 0, length = 0 } = error ?? {};
    const cause = error ? printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&') : 'it is empty';
    const message = `This is not valid JSON: ${cause.toLowerCase()}.`;
    return { constructions: [], problems: [{ start: offset, end: offset + length, message }] };
  }

  const { data, error: invalid } = patternsSchema.safeParse(getNodeValue(json));
  const faults = data ? graphFaults(data) : invalid.issues.map(explain);
  const problems = faults.map(({ path, message }): PatternProblem => {
    const steps = path.filter((step) => typeof step !== 'symbol');
    const nodes = steps.map((_, at) => findNodeAtLocation(json, steps.slice(0, at + 1)));
    const { offset, length } = nodes.findLast(Boolean) ?? json;
    return { start: offset, end: offset + length, message: `${steps.join('.') || 'The file'}: ${message}` };
  });
  return { constructions: data && !problems.length ? constructionsOf(data) : [], modals: data?.modals, problems };
}

/** A sense is a name or an object, and zod's own message for a union says nothing of what is wrong with either. */
function explain(issue: Fault & { errors?: Fault[][] }): Fault {
  const inner = issue.errors?.flat().find((fault) => fault.path.length) ?? issue.errors?.[0]?.[0];
  return inner ? { path: [...issue.path, ...inner.path], message: inner.message } : issue;
}

function graphFaults({ skeletons = {}, constructions = [] }: PatternFile): Fault[] {
  const shapes = [
    ...Object.entries(skeletons).map(([relation, shape]) => ({ path: ['skeletons', relation], shape })),
    ...constructions.flatMap(({ senses }, at) =>
      senses.flatMap((shape, sense) =>
        typeof shape === 'string' ? [] : [{ path: ['constructions', at, 'senses', sense], shape }],
      ),
    ),
  ];
  return shapes.flatMap(({ path, shape }) =>
    (['amr', 'umr'] as const).flatMap((dialect) => {
      const graph = shape[dialect];
      const message = graph === undefined ? undefined : graphFault(new Sentence(graph, dialect));
      return message ? [{ path: [...path, dialect], message }] : [];
    }),
  );
}

function graphFault({ syntax, nodes }: Sentence): string | undefined {
  const [problem] = syntax.problems;
  if (problem) return problem.message;
  const isUsedOnce = (concept: string): boolean => nodes.filter((node) => node.concept === concept).length === 1;
  if (isUsedOnce('V1') && isUsedOnce('V2')) return undefined;
  return 'A skeleton has the concepts V1 and V2 once each, as in (v1 / V1 :condition (v2 / V2)).';
}
