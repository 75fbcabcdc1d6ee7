import type { Dialect, Edge, Sentence } from '../graph/sentence';
import { baseRole, isInverse } from '../graph/triples';
import type { Role } from '../schema/entries';
import { respeltRole } from '../schema/spellings';
import type { Vocabulary } from '../schema/vocabulary';

interface Reading {
  /** The role as it should be spelt; as it is written, if no spelling of it is known. */
  readonly spelling: string;
  /** That spelling with any inverse turned round. */
  readonly base: string;
  readonly isInverse: boolean;
  readonly entry: Role | undefined;
}

export interface RoleUse extends Reading {
  readonly edge: Edge;
}

/** Half-typed roles would otherwise pile up over a long sitting. */
const MAX_REMEMBERED = 2000;

/** Looks each edge's role up once, for all the checks that need it. */
export class RoleReader {
  private readonly readings = new Map<string, Reading>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly dialect: Dialect,
  ) {}

  usesIn(sentence: Sentence): RoleUse[] {
    if (this.readings.size > MAX_REMEMBERED) this.readings.clear();
    return sentence.edges.map((edge) => {
      let reading = this.readings.get(edge.role);
      if (!reading) this.readings.set(edge.role, (reading = this.read(edge.role)));
      const { spelling, base, isInverse, entry } = reading;
      return { edge, spelling, base, isInverse, entry };
    });
  }

  private read(written: string): Reading {
    const candidates = [written, respeltRole(written, this.dialect), respeltRole(written, 'umr')].map((spelling) => {
      const base = baseRole(spelling);
      return { spelling, base, isInverse: isInverse(spelling), entry: this.vocabulary.role(base) };
    });
    const native = candidates.find(({ entry }) => entry?.dialects.includes(this.dialect));
    return native ?? candidates.find(({ entry }) => entry) ?? candidates[0]!;
  }
}
