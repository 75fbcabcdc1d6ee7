import { isIdentity, type Member, type Thread, type Tie } from '../threads';

/** Members that are known to be the same. Each cluster is known by one of them. */
export class Clusters {
  private readonly parents: number[];

  constructor({ members }: Thread) {
    this.parents = members.map(({ id }) => id);
  }

  static of(thread: Thread): Clusters {
    const clusters = new Clusters(thread);
    for (const tie of thread.ties) if (isIdentity(tie)) clusters.join(tie);
    return clusters;
  }

  find({ id }: Member): number {
    let root = id;
    while (this.parents[root] !== root) root = this.parents[root] = this.parents[this.parents[root]!]!;
    return root;
  }

  /** The source's cluster takes in the target's. */
  join({ source, target }: Tie): void {
    this.parents[this.find(target)] = this.find(source);
  }
}
