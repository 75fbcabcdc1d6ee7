import { LRUCache } from 'lru-cache';
import type { Option } from '../graph/draft';
import { pathsBetween, printPath, stepsOf } from '../graph/paths';
import { Sentence, type Edge, type Node } from '../graph/sentence';
import { hasSameSubject, needsReview, siteOf, type Proposal } from '../proposals/proposal';
import { CONCEPTS } from '../schema/concepts';
import { renameConcepts } from './concepts';
import { Conversion } from './conversion';
import { renameRoles } from './roles';

/** Every edge of a draft has several options, from a small stock. */
const pathsInUmr = new LRUCache<string, string>({ max: 1000, memoMethod: pathInUmr });

/** The conversion's proposals, in the terms of the graph as it is now. One whose subject has gone is dropped. */
export function currentProposals(conversion: Conversion): Proposal[] {
  const current: Proposal[] = [];
  for (const proposal of conversion.proposals.flatMap((each) => followed(each, conversion) ?? [])) {
    const at = current.findIndex((earlier) => hasSameSubject(earlier, proposal));
    if (at < 0) current.push(proposal);
    else current[at] = refined(current[at]!, proposal);
  }
  return current;
}

function followed(proposal: Proposal, conversion: Conversion): Proposal | undefined {
  const { sentence } = conversion;
  const [written, ...others] = proposal.options as [Option, ...Option[]];
  if (!proposal.target) {
    const isNamed = !proposal.attribute && sentence.variables.get(proposal.variable)?.edges.some(isName);
    const options = merged(proposal.options.map((each) => (isNamed ? valued(each, typeInUmr(each.value)) : each)));
    return siteOf(sentence, proposal, options[0]!.value) && { ...proposal, options };
  }

  const ends = (variable: string): Node[] =>
    lineOf(variable, conversion).flatMap((each) => sentence.variables.get(each) ?? []);
  const paths = ends(proposal.variable).flatMap((from) =>
    ends(proposal.target!).flatMap((to) => pathsBetween(from, to)),
  );
  const expected = pathsInUmr.memo(written.value);
  const path =
    paths.find((edges) => [written.value, expected].includes(printPath(edges))) ??
    paths.find((edges) => edges.length === stepsOf(expected).roles.length);
  if (!path) return undefined;
  return {
    ...proposal,
    variable: path[0]!.source.variable,
    target: path.at(-1)!.target!.variable,
    options: merged([
      valued(written, printPath(path)),
      ...others.map((each) => valued(each, pathsInUmr.memo(each.value))),
    ]),
  };
}

/** The variable, and then those of the nodes that have taken its place. */
function lineOf(variable: string, { successors }: Conversion): string[] {
  const line = new Set([variable]);
  for (const each of line) if (successors.has(each)) line.add(successors.get(each)!);
  return [...line];
}

/** "Since" may be a cause or a time, and then the cause may be a `:cause` or a `:reason`. */
function refined(coarse: Proposal, fine: Proposal): Proposal {
  const [taken, ...others] = coarse.options as [Option, ...Option[]];
  const share = ({ value, probability }: Option): Option => ({
    value,
    probability:
      probability === undefined || taken.probability === undefined ? undefined : probability * taken.probability,
  });
  const [first, ...rest] = merged([...fine.options.map(share), ...others]);
  rest.sort((a, b) => (b.probability ?? 0) - (a.probability ?? 0));
  return { ...coarse, options: [first!, ...rest], needsReview: needsReview(coarse) || needsReview(fine) };
}

function valued(option: Option, value: string): Option {
  return { ...option, value };
}

/** Two of AMR's options can be one in UMR. */
function merged(options: readonly Option[]): Option[] {
  const byValue = new Map<string, Option>();
  for (const { value, probability } of options) {
    const earlier = byValue.get(value)?.probability ?? 0;
    byValue.set(value, { value, probability: probability === undefined ? undefined : earlier + probability });
  }
  return [...byValue.values()];
}

function isName({ role }: Edge): boolean {
  return role === ':name';
}

function typeInUmr(concept: string): string {
  return CONCEPTS.get(concept)?.becomes ?? concept;
}

/** The stages convert an option as they would have, had it been the one in the graph. */
function pathInUmr(path: string): string {
  const short = path.replace(':ARG1-of cause-01 :ARG0', ':cause').replace(':ARG0-of cause-01 :ARG1', ':cause-of');
  const steps = short.split(' ').map((step, at) => (at % 2 ? `(x${at} / ${step}` : step));
  const graph = `(from / V1 ${steps.join(' ')} (to / V2)${')'.repeat((steps.length + 1) / 2)}`;
  const conversion = new Conversion(new Sentence(graph, 'amr'));
  for (const stage of [renameRoles, renameConcepts]) stage.run(conversion);
  return printPath(pathsBetween(conversion.node('from'), conversion.node('to'))[0] ?? []) || path;
}
