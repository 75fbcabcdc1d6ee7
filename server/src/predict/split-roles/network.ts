import { floats, outputRows, type Inference } from '../../language/inference';
import type { Features, VectorName } from './features';
import type { Split } from './split-roles-schema';
import { joinVectors } from './vectors';

const MODEL = 'split-roles';

/** models/split-roles.json: the order of the network's inputs and outputs. */
interface Layout {
  readonly signs: readonly string[];
  readonly vectors: readonly VectorName[];
  /** Each is an AMR role and a UMR role, such as `:source :start`. */
  readonly outputs: readonly string[];
}

/** A probability for each of the split's candidates, or nothing if the network was not trained on all of them. */
export async function networkProbabilities(
  inference: Inference,
  split: Split,
  { signs, vectors }: Features,
): Promise<number[] | undefined> {
  const layout = (await inference.metadata(MODEL)) as Layout;
  const columns = split.candidates.map(({ role }) => layout.outputs.indexOf(`${split.amrRole} ${role}`));
  if (columns.includes(-1)) return undefined;

  const strengths = layout.signs.map((name) => signs[name] ?? 0);
  const input = joinVectors([strengths, ...layout.vectors.map((name) => vectors[name])]);
  const [scores] = outputRows(await inference.run(MODEL, { features: floats(input, [1, input.length]) }), 'scores');
  const odds = columns.map((column) => Math.exp(scores?.[column] ?? 0));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}
